package sigmapi.engine.cpu;

import java.util.stream.IntStream;

/** A copy of 16-bit weights of all pairs, with a whole row for each neuron, so that a flip reads memory in order. */
final class PairMatrix implements Layer.Coupling {
    /** Rows that are mirrored together, so that each visit to another row writes whole cache lines. */
    private static final int BAND = 32;

    private final short[][] rows;

    PairMatrix(int neurons, Layer pairs) {
        rows = new short[neurons][neurons];
        int bands = (neurons + BAND - 1) / BAND;
        IntStream.range(0, bands).parallel().forEach(band -> copy(pairs, band * BAND));
    }

    static double bytes(int neurons) {
        return (double) neurons * neurons * Short.BYTES;
    }

    @Override
    public void spread(int j, double change, double[] y, double[] fields) {
        short[] row = rows[j];
        for (int k = 0; k < row.length; k++) {
            fields[k] += change * row[k];
        }
    }

    private void copy(Layer pairs, int first) {
        int end = Math.min(rows.length, first + BAND);
        double[] weights = new double[end];
        for (int i = first; i < end; i++) {
            pairs.read((long) i * (i - 1) / 2, i, weights, 0);
            for (int k = 0; k < i; k++) {
                rows[i][k] = (short) weights[k];
            }
        }
        mirror(first, end);
    }

    private void mirror(int first, int end) {
        for (int k = 0; k < end; k++) {
            short[] row = rows[k];
            for (int i = Math.max(first, k + 1); i < end; i++) {
                row[i] = rows[i][k];
            }
        }
    }
}
