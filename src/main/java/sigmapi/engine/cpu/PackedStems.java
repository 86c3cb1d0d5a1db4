package sigmapi.engine.cpu;

import java.util.Arrays;
import sigmapi.model.Width;

/** {@link Stems} of a plain network in {@link Lanes}, with the two loops in which its training spends its time. */
final class PackedStems {
    private static final ThreadLocal<PackedStems> OWN = ThreadLocal.withInitial(PackedStems::new);
    private static final int WORDS = Tile.STEMS / 2;
    private static final int RATIOS = 3;

    /** A row gains y_i · (slope + ratio_i · value), which is one of six vectors: first those for y_i = 1. */
    private final long[][] gains = new long[2 * RATIOS][WORDS];
    /** All bits of the lanes whose term is minus the weight: for y_i = 1, and for y_i = -1. */
    private final long[][] negatives = new long[2][WORDS];

    private final long[] values = new long[WORDS];
    private final long[] evenColumns = new long[WORDS];
    private final long[] oddColumns = new long[WORDS];
    /** How many of the rows that were summed have each length in words. */
    private final int[] rowsOfLength = new int[WORDS + 1];

    private Lanes lanes = new Lanes(Width.INT16);

    private PackedStems() {}

    /** This thread's vectors, with empty columns. */
    static PackedStems ofThisThread(Lanes lanes, Stems stems, boolean updating) {
        PackedStems packed = OWN.get();
        int words = lanes.words(stems.count());
        packed.lanes = lanes;
        if (updating) {
            packed.packGains(stems, words);
        }
        packed.packSigns(stems, words);
        Arrays.fill(packed.evenColumns, 0, words, 0);
        Arrays.fill(packed.oddColumns, 0, words, 0);
        Arrays.fill(packed.rowsOfLength, 0, words + 1, 0);
        return packed;
    }

    void update(long[] row, double y, double ratio) {
        add(row, gains[(y > 0 ? 0 : RATIOS) + (int) ratio], row, row.length);
    }

    /** Adds a row's terms to the columns, and returns their sum. */
    long sumTerms(long[] row, double y) {
        rowsOfLength[row.length]++;
        long slots = sumTerms(row, negatives[y > 0 ? 0 : 1], evenColumns, oddColumns, lanes);
        return lanes.total(slots) - lanes.bias * lanes.perWord * row.length;
    }

    void unpackColumns(Stems stems) {
        double[] columns = stems.columns;
        long bias = 0;
        for (int k = lanes.words(stems.count()) - 1; k >= 0; k--) {
            bias += lanes.bias * rowsOfLength[k + 1];
            int s = k * lanes.perWord;
            columns[s] = (double) (lanes.slot(evenColumns[k], 0) - bias);
            columns[s + 1] = (double) (lanes.slot(oddColumns[k], 0) - bias);
            if (lanes.perWord > 2) {
                columns[s + 2] = (double) (lanes.slot(evenColumns[k], 2) - bias);
                columns[s + 3] = (double) (lanes.slot(oddColumns[k], 2) - bias);
            }
        }
    }

    private void packGains(Stems stems, int words) {
        lanes.pack(stems.values, stems.count(), values);
        lanes.pack(stems.slopes, stems.count(), gains[0]);
        for (int ratio = 0; ratio < RATIOS; ratio++) {
            if (ratio > 0) {
                add(gains[ratio - 1], values, gains[ratio], words);
            }
            negate(gains[ratio], gains[RATIOS + ratio], words);
        }
    }

    private void packSigns(Stems stems, int words) {
        long[] same = negatives[0];
        long[] opposite = negatives[1];
        long ones = lanes.ones;
        int bits = lanes.bits;
        lanes.pack(stems.products, stems.count(), same);
        for (int k = 0; k < words; k++) {
            long negative = (ones - same[k]) >>> 1 & ones;
            same[k] = (negative << bits) - negative;
            opposite[k] = ~same[k];
        }
    }

    private static void add(long[] one, long[] other, long[] sum, int words) {
        for (int k = 0; k < words; k++) {
            sum[k] = one[k] + other[k];
        }
    }

    private static void negate(long[] words, long[] negated, int count) {
        for (int k = 0; k < count; k++) {
            negated[k] = -words[k];
        }
    }

    /** Inverting a stored lane and adding 1 stores minus its number. */
    private static long sumTerms(long[] row, long[] negative, long[] evenColumns, long[] oddColumns, Lanes lanes) {
        long ones = lanes.ones;
        long evens = lanes.evens;
        int bits = lanes.bits;
        long sum = 0;
        for (int k = 0; k < row.length; k++) {
            long terms = (row[k] ^ negative[k]) + (negative[k] & ones);
            long even = terms & evens;
            long odd = terms >>> bits & evens;
            evenColumns[k] += even;
            oddColumns[k] += odd;
            sum += even + odd;
        }
        return sum;
    }
}
