package sigmapi.engine.reference;

import java.util.List;

/**
 * What one basis pattern, with dilated state y, error sums c and Hebb switch H, contributes at a dilated state u when Γ
 * is complete.
 *
 * <p>Its share of w_R is H times the value plus the slope of Π_{k∈R} (y_k + ε c_k) at ε = 0. Summed over all R of one
 * size, that is an elementary symmetric sum, built here neuron by neuron. The fast backends get there by Newton's
 * identities, so the two are independent.
 */
public final class SumEquations {
    private SumEquations() {}

    /** Its share of A_j. */
    public static double field(List<Integer> sizes, int j, double[] u, double[] y, double[] c, int hebb) {
        double[][] sums = symmetricSums(sizes, j, u, y, c);
        double field = 0;
        for (int size : sizes) {
            field += (hebb * y[j] + c[j]) * sums[0][size - 1] + y[j] * sums[1][size - 1];
        }
        return field;
    }

    /** The same for a plain network, whose fields may pass 2⁵³, in longs. */
    public static long exactField(List<Integer> sizes, int j, double[] u, double[] y, double[] c, int hebb) {
        long[] value = new long[sizes.get(sizes.size() - 1)];
        long[] slope = new long[value.length];
        value[0] = 1;
        for (int k = 0; k < u.length; k++) {
            long product = (long) (u[k] * y[k]);
            long onError = (long) (u[k] * c[k]);
            for (int m = value.length - 1; k != j && m > 0; m--) {
                slope[m] += product * slope[m - 1] + onError * value[m - 1];
                value[m] += product * value[m - 1];
            }
        }
        long onValue = (long) (hebb * y[j] + c[j]);
        long onSlope = (long) y[j];
        long field = 0;
        for (int size : sizes) {
            field += onValue * value[size - 1] + onSlope * slope[size - 1];
        }
        return field;
    }

    /** Its share of E. */
    public static double energy(List<Integer> sizes, double[] u, double[] y, double[] c, int hebb) {
        double[][] sums = symmetricSums(sizes, -1, u, y, c);
        double energy = 0;
        for (int size : sizes) {
            energy -= hebb * sums[0][size] + sums[1][size];
        }
        return energy;
    }

    /** The values and the slopes of Σ_{|S|=m} Π_{k∈S} u_k (y_k + ε c_k), over the sets S that lack one neuron. */
    private static double[][] symmetricSums(List<Integer> sizes, int without, double[] u, double[] y, double[] c) {
        double[] value = new double[sizes.get(sizes.size() - 1) + 1];
        double[] slope = new double[value.length];
        value[0] = 1;
        for (int k = 0; k < u.length; k++) {
            for (int m = value.length - 1; k != without && m > 0; m--) {
                slope[m] += u[k] * (y[k] * slope[m - 1] + c[k] * value[m - 1]);
                value[m] += u[k] * y[k] * value[m - 1];
            }
        }
        return new double[][] {value, slope};
    }
}
