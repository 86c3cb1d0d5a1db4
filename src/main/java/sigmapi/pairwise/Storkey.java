package sigmapi.pairwise;

import java.util.Arrays;
import sigmapi.model.Patterns;

/**
 * Storkey's rule. Each pattern in turn adds (x_i x_j − x_i h_ji − x_j h_ij) / n to w_ij, where h_ij is the field of i
 * without the term of j.
 */
final class Storkey {
    private Storkey() {}

    /** The weight of every pair, in t·n² time. */
    static double[] weights(Patterns patterns) {
        double[] weights = Triangle.zeros("Storkey", patterns.neurons(), 0);
        for (int s = 0; s < patterns.count(); s++) {
            double[] x = Arrays.stream(patterns.row(s)).asDoubleStream().toArray();
            learn(weights, x, fields(weights, x));
        }
        return weights;
    }

    private static double[] fields(double[] weights, double[] x) {
        double[] fields = new double[x.length];
        for (int j = 1; j < x.length; j++) {
            int row = Triangle.row(j);
            double sum = 0;
            for (int i = 0; i < j; i++) {
                sum += weights[row + i] * x[i];
                fields[i] += weights[row + i] * x[j];
            }
            fields[j] = sum;
        }
        return fields;
    }

    /** With h_ij = h_i − w_ij x_j, the two terms that are left out come back as 2 w_ij. */
    private static void learn(double[] weights, double[] x, double[] h) {
        double rate = 1.0 / x.length;
        for (int j = 1; j < x.length; j++) {
            int row = Triangle.row(j);
            for (int i = 0; i < j; i++) {
                weights[row + i] += rate * (x[i] * x[j] - x[i] * h[j] - x[j] * h[i] + 2 * weights[row + i]);
            }
        }
    }
}
