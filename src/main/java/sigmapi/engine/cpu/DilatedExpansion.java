package sigmapi.engine.cpu;

import java.util.Arrays;
import sigmapi.model.Dilation;
import sigmapi.model.Heap;
import sigmapi.model.Patterns;
import sigmapi.model.Weights;

/**
 * The weights of dilated sums. With the value Π y and the slope H · value + Σ_j C_j Π_{k≠j} y_k of a {@link Run}'s tail
 * as vectors over the patterns, the set whose lowest member is a has the weight slope · y_a + value · C_a.
 */
final class DilatedExpansion implements Expansion.Scale {
    private final int patterns;
    private final int hebbCount;
    private final boolean hasErrors;
    /** As [neuron][pattern]. */
    private final double[][] y;
    /** As [neuron][pattern]. */
    private final double[][] c;

    DilatedExpansion(Weights.Sums sums, Dilation dilation) {
        Patterns basis = sums.basis();
        int neurons = basis.neurons();
        patterns = basis.count();
        hebbCount = sums.hebbCount();
        hasErrors = sums.errorSums().peak() > 0;
        Heap.require("working out the weights", 2.0 * neurons * (patterns + 3) * Double.BYTES);
        y = new double[neurons][patterns];
        c = new double[neurons][patterns];
        double[] errorSums = new double[neurons];
        for (int s = 0; s < patterns; s++) {
            sums.errorSums().read((long) s * neurons, neurons, errorSums);
            for (int j = 0; j < neurons; j++) {
                y[j][s] = dilation.y(j, basis.get(s, j));
                c[j][s] = errorSums[j];
            }
        }
    }

    @Override
    public void weigh(int[] first, int count, double[] into, int at) {
        double[] value = new double[patterns];
        double[] slope = new double[patterns];
        Arrays.fill(value, 1);
        Arrays.fill(slope, 0, hebbCount, 1);
        for (int k = 1; k < first.length; k++) {
            Vectors.multiply(slope, y[first[k]], patterns);
            Vectors.addProduct(slope, 1, value, c[first[k]]);
            Vectors.multiply(value, y[first[k]], patterns);
        }
        for (int k = 0; k < count; k++) {
            into[at + k] = Vectors.dot(slope, y[first[0] + k]) + (hasErrors ? Vectors.dot(value, c[first[0] + k]) : 0);
        }
    }
}
