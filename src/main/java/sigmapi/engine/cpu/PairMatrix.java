package sigmapi.engine.cpu;

import java.util.stream.IntStream;

/** A copy of the weights of all pairs with a whole row for each neuron, so that a flip reads memory in order. */
final class PairMatrix implements Layer.Coupling {
    /** Rows that are mirrored together, so that each visit to another row writes whole cache lines. */
    private static final int BAND = 32;

    private final double[][] rows;

    PairMatrix(int neurons, Layer pairs) {
        rows = new double[neurons][];
        IntStream.range(0, neurons).parallel().forEach(i -> {
            rows[i] = new double[neurons];
            pairs.read((long) i * (i - 1) / 2, i, rows[i], 0);
        });
        IntStream.range(0, (neurons + BAND - 1) / BAND).parallel().forEach(band -> mirror(band * BAND));
    }

    static double bytes(int neurons) {
        return (double) neurons * neurons * Double.BYTES;
    }

    @Override
    public void spread(int j, double change, double[] y, double[] fields) {
        Vectors.add(fields, change, rows[j]);
    }

    private void mirror(int first) {
        int end = Math.min(rows.length, first + BAND);
        for (int k = 0; k < end; k++) {
            double[] row = rows[k];
            for (int i = Math.max(first, k + 1); i < end; i++) {
                row[i] = rows[i][k];
            }
        }
    }
}
