package sigmapi.engine.cpu;

import java.util.Arrays;

/** What all rows of a {@link Tile} share, as vectors over its stems, which are visited {@link Run} by run. */
final class Stems {
    private static final ThreadLocal<Stems> OWN = ThreadLocal.withInitial(Stems::new);

    /** Π y over each stem, at the state of the update. */
    final double[] values = new double[Tile.STEMS];
    /** The value times Σ ratio over the stem. Row i gains y_i · (slope + ratio_i · value). */
    final double[] slopes = new double[Tile.STEMS];
    /** Π y over each stem, at the state whose fields are sought. */
    final double[] products = new double[Tile.STEMS];
    /** The sum of the terms of each stem's sets. */
    final double[] columns = new double[Tile.STEMS];

    private final int[] chosen = new int[Tile.STEMS];
    private int[] first = new int[0];
    private int count;

    private Stems() {}

    /** This thread's vectors, for {@code count} stems from {@code first} on. */
    static Stems ofThisThread(int[] first, int count) {
        Stems stems = OWN.get();
        stems.first = first;
        stems.count = count;
        return stems;
    }

    int count() {
        return count;
    }

    /** Sets the {@link #values} and {@link #slopes}. */
    void prepare(Pass.Update update) {
        double[] y = update.y;
        double[] ratio = update.ratio;
        for (Run run = new Run(first, count); run.next(); ) {
            double tailValue = run.tailProduct(y);
            double tailRatio = run.tailSum(ratio);
            for (int s = run.start, shift = run.shift(), end = run.end; s < end; s++) {
                double value = tailValue * y[s + shift];
                values[s] = value;
                slopes[s] = value * (tailRatio + ratio[s + shift]);
            }
        }
    }

    /** Sets the {@link #products}. */
    void multiply(double[] y) {
        for (Run run = new Run(first, count); run.next(); ) {
            double tail = run.tailProduct(y);
            for (int s = run.start, shift = run.shift(), end = run.end; s < end; s++) {
                products[s] = tail * y[s + shift];
            }
        }
    }

    /** Adds each column to the shares of its stem's members, and returns the sum of all columns. */
    double scatter(double[] shares) {
        double total = 0;
        for (Run run = new Run(first, count); run.next(); ) {
            double sum = 0;
            for (int s = run.start, shift = run.shift(), end = run.end; s < end; s++) {
                shares[s + shift] += columns[s];
                sum += columns[s];
            }
            for (int k = 1; k < run.members.length; k++) {
                shares[run.members[k]] += sum;
            }
            total += sum;
        }
        return total;
    }

    /** The stems that hold a neuron, rising. */
    int[] holding(int neuron) {
        int found = 0;
        for (Run run = new Run(first, count); run.next(); ) {
            int asLowest = neuron - run.shift();
            if (asLowest >= run.start && asLowest < run.end) {
                chosen[found++] = asLowest;
            } else if (Arrays.binarySearch(run.members, 1, run.members.length, neuron) >= 0) {
                for (int s = run.start; s < run.end; s++) {
                    chosen[found++] = s;
                }
            }
        }
        return Arrays.copyOf(chosen, found);
    }
}
