package sigmapi.engine.cpu;

import java.util.Arrays;
import java.util.List;

/**
 * Newton's identities, for all rows of a {@link Panel} at once. With z_k = u_k y_k they turn power sums into the
 * elementary symmetric sums e_m of z, and into their slopes when y moves along C. All arrays are [index][row].
 */
final class Newton {
    /** −Σ_k (−z_k)^q, from q = 1. */
    final double[][] powerSums;
    /** Σ_k C_k u_k (−z_k)^(q−1), from q = 1. */
    final double[][] errorSums;
    /** A row adds Σ_q (−z_j)^q (onPattern_q · y_j + onError_q · C_j) to A_j. */
    final double[][] onPattern;

    final double[][] onError;

    private final List<Integer> sizes;
    private final double[][] values;
    /** H · e_m plus the slope of e_m. */
    private final double[][] slopes;

    /** Fields need power sums up to one less than the largest size, and the energy needs one more. */
    Newton(List<Integer> sizes, int highest) {
        this.sizes = sizes;
        powerSums = new double[highest + 1][Panel.ROWS];
        errorSums = new double[highest + 1][Panel.ROWS];
        values = new double[highest + 1][Panel.ROWS];
        slopes = new double[highest + 1][Panel.ROWS];
        onPattern = new double[sizes.get(sizes.size() - 1)][Panel.ROWS];
        onError = new double[onPattern.length][Panel.ROWS];
    }

    /** Works out everything else from the power sums and error sums. Spare rows come to zero. */
    void solve(Summand[] rows) {
        for (int row = 0; row < Panel.ROWS; row++) {
            values[0][row] = row < rows.length ? 1 : 0;
            slopes[0][row] = row < rows.length && rows[row].hebb ? 1 : 0;
        }
        for (int m = 1; m < values.length; m++) {
            Arrays.fill(values[m], 0);
            Arrays.fill(slopes[m], 0);
            for (int q = 1; q <= m; q++) {
                Vectors.addProduct(values[m], 1.0 / m, powerSums[q], values[m - q]);
                Vectors.addProduct(slopes[m], 1, errorSums[q], values[m - q]);
            }
            Vectors.addProduct(slopes[m], 1, slopes[0], values[m]);
        }
        for (int q = 0; q < onPattern.length; q++) {
            leaveOneOut(q);
        }
    }

    /** After {@link #solve}, what all rows add to E. */
    double energy() {
        return -sizes.stream()
                .mapToDouble(size -> Arrays.stream(slopes[size]).sum())
                .sum();
    }

    /** Leaving neuron j out of e_r gives Σ_q (−z_j)^q e_{r−q}. */
    private void leaveOneOut(int q) {
        Arrays.fill(onPattern[q], 0);
        Arrays.fill(onError[q], 0);
        for (int size : sizes) {
            if (size > q) {
                Vectors.add(onPattern[q], 1, slopes[size - 1 - q]);
                Vectors.add(onError[q], q + 1, values[size - 1 - q]);
            }
        }
    }
}
