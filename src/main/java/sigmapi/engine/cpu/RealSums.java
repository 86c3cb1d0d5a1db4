package sigmapi.engine.cpu;

/** {@link WholeSums} for doubles, four at a time. */
final class RealSums {
    private final double[] table = new double[256];

    void load(double[] values) {
        for (int k = 0; k < Long.SIZE; k += 4) {
            fill(4 * k, 0, values[k], values[k + 1]);
            fill(4 * k + 4, values[k + 2], values[k], values[k + 1]);
            fill(4 * k + 8, values[k + 3], values[k], values[k + 1]);
            fill(4 * k + 12, values[k + 2] + values[k + 3], values[k], values[k + 1]);
        }
    }

    double of(long subset) {
        return sixteen(subset, 0) + sixteen(subset, 16) + (sixteen(subset, 32) + sixteen(subset, 48));
    }

    private void fill(int at, double rest, double one, double other) {
        table[at] = rest;
        table[at + 1] = rest + one;
        table[at + 2] = rest + other;
        table[at + 3] = rest + one + other;
    }

    private double sixteen(long subset, int first) {
        return four(subset, first) + four(subset, first + 4) + (four(subset, first + 8) + four(subset, first + 12));
    }

    private double four(long subset, int first) {
        return table[4 * first + ((int) (subset >>> first) & 15)];
    }
}
