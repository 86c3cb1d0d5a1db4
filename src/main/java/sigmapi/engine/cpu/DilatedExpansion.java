package sigmapi.engine.cpu;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import sigmapi.model.Dilation;
import sigmapi.model.Heap;
import sigmapi.model.Patterns;
import sigmapi.model.Weights;

/**
 * The weights of dilated sums. Neighbouring sets mostly share their tail, all members but the lowest, a. With the value
 * Π y and the slope H · value + Σ_j C_j Π_{k≠j} y_k of the tail as vectors over the patterns, w_R = slope · y_a + value
 * · C_a.
 */
final class DilatedExpansion {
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

    /** A function from a set to its weight, for one thread. */
    ToDoubleFunction<int[]> scale() {
        return new Tail()::weight;
    }

    private final class Tail {
        private final double[] value = new double[patterns];
        private final double[] slope = new double[patterns];
        private int[] owner = new int[0];

        double weight(int[] set) {
            if (set.length != owner.length || !Arrays.equals(set, 1, set.length, owner, 1, set.length)) {
                take(set);
            }
            return Vectors.dot(slope, y[set[0]]) + (hasErrors ? Vectors.dot(value, c[set[0]]) : 0);
        }

        private void take(int[] set) {
            owner = set.clone();
            Arrays.fill(value, 1);
            Arrays.fill(slope, 0, hebbCount, 1);
            Arrays.fill(slope, hebbCount, patterns, 0);
            for (int k = 1; k < set.length; k++) {
                Vectors.multiply(slope, y[set[k]], patterns);
                Vectors.addProduct(slope, 1, value, c[set[k]]);
                Vectors.multiply(value, y[set[k]], patterns);
            }
        }
    }
}
