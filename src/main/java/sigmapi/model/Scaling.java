package sigmapi.model;

import java.util.Arrays;
import java.util.function.ObjIntConsumer;

/** Scales pictures by area: each new pixel is the mean of what it covers, so thin lines count for what they are. */
public record Scaling(int fromWidth, int fromHeight, Shape to) {
    public Scaling(Shape from, Shape to) {
        this(from.width(), from.height(), to);
    }

    /** The new pixels, given a way to fill an array with the old row of that number. */
    public double[] means(ObjIntConsumer<double[]> rows) {
        double[] sums = new double[to.pixels()];
        double[] row = new double[fromWidth];
        double[] narrowed = new double[to.width()];
        for (int y = 0; y < fromHeight; y++) {
            rows.accept(row, y);
            Arrays.fill(narrowed, 0);
            for (int x = 0; x < fromWidth; x++) {
                double value = row[x];
                spread(x, fromWidth, to.width(), (column, share) -> narrowed[column] += value * share);
            }
            spread(y, fromHeight, to.height(), (line, share) -> {
                for (int x = 0; x < narrowed.length; x++) {
                    sums[line * narrowed.length + x] += narrowed[x] * share;
                }
            });
        }
        Arrays.setAll(sums, j -> sums[j] / ((double) fromWidth * fromHeight));
        return sums;
    }

    /** Patterns in which a pixel is 1 where at least half of what it covers was. */
    public Patterns apply(Patterns patterns) {
        Heap.require("resizing " + patterns, 2.5 * patterns.count() * Patterns.stride(to.pixels()) * Long.BYTES);
        Patterns.Builder scaled = new Patterns.Builder(to.pixels());
        for (int p = 0; p < patterns.count(); p++) {
            int pattern = p;
            double[] means = means((row, y) -> Arrays.setAll(row, x -> patterns.get(pattern, y * fromWidth + x)));
            scaled.add(Arrays.stream(means).mapToInt(mean -> mean >= 0 ? 1 : -1).toArray());
        }
        return scaled.build();
    }

    /** Visits the new cells under an old one, on a line of from · to units, so that every share is whole. */
    private static void spread(long cell, long from, long to, Overlap overlap) {
        for (long at = cell * to; at < (cell + 1) * to; ) {
            long end = Math.min((cell + 1) * to, (at / from + 1) * from);
            overlap.accept((int) (at / from), (int) (end - at));
            at = end;
        }
    }

    @FunctionalInterface
    private interface Overlap {
        void accept(int cell, int share);
    }
}
