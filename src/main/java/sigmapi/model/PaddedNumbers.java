package sigmapi.model;

import java.util.Arrays;

/** Some numbers, and then zeros up to a size. */
record PaddedNumbers(Numbers head, long size) implements Numbers {
    @Override
    public void read(long from, int count, double[] into) {
        int present = (int) Math.max(0, Math.min(count, head.size() - from));
        if (present > 0) {
            head.read(from, present, into);
        }
        Arrays.fill(into, present, count, 0);
    }

    @Override
    public double peak() {
        return head.peak();
    }
}
