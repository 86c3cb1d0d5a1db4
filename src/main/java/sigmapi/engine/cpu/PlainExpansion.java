package sigmapi.engine.cpu;

import java.util.function.ToDoubleFunction;
import sigmapi.model.Heap;
import sigmapi.model.Patterns;
import sigmapi.model.Weights;

/**
 * The weights of plain sums, by counting bits. C_sj has the sign of x_sj, so w_R = Σ_s Π_{k∈R} x_sk · (H_s + Σ_{j∈R}
 * |C_sj|). With a bit for each pattern, the product is an exclusive or and each binary digit of |C| is a mask.
 */
final class PlainExpansion {
    private final int words;
    /** By neuron, the patterns in which it is -1. */
    private final long[][] negative;
    /** The patterns with H = 1. */
    private final long[] hebb;

    private final int hebbCount;
    /** By neuron and binary digit, the patterns whose |C| has that digit. */
    private final long[][][] digits;
    /** By neuron, Σ_s |C_sj|. */
    private final long[] totals;

    PlainExpansion(Weights.Sums sums) {
        Patterns basis = sums.basis();
        int neurons = basis.neurons();
        int depth = Long.SIZE - Long.numberOfLeadingZeros((long) sums.errorSums().peak());
        words = Patterns.stride(basis.count());
        Heap.require("working out the weights", (depth + 2.0) * neurons * (words + 3) * Long.BYTES);
        negative = new long[neurons][words];
        hebb = new long[words];
        hebbCount = sums.hebbCount();
        digits = new long[neurons][depth][words];
        totals = new long[neurons];
        double[] errorSums = new double[neurons];
        for (int s = 0; s < basis.count(); s++) {
            hebb[s / Long.SIZE] |= (s < hebbCount ? 1L : 0L) << s;
            sums.errorSums().read((long) s * neurons, neurons, errorSums);
            for (int j = 0; j < neurons; j++) {
                enter(s, j, basis.get(s, j), (long) Math.abs(errorSums[j]));
            }
        }
    }

    private void enter(int s, int j, int x, long magnitude) {
        negative[j][s / Long.SIZE] |= (long) (x >>> 31) << s;
        totals[j] += magnitude;
        for (long rest = magnitude; rest != 0; rest &= rest - 1) {
            digits[j][Long.numberOfTrailingZeros(rest)][s / Long.SIZE] |= 1L << s;
        }
    }

    /** A function from a set to its weight, for one thread. */
    ToDoubleFunction<int[]> scale() {
        long[] odd = new long[words];
        return set -> (double) weight(set, odd);
    }

    private long weight(int[] set, long[] odd) {
        long weight = hebbCount;
        for (int w = 0; w < words; w++) {
            long product = 0;
            for (int k : set) {
                product ^= negative[k][w];
            }
            odd[w] = product;
            weight -= 2L * Long.bitCount(product & hebb[w]);
        }
        for (int j : set) {
            weight += totals[j];
            for (int digit = 0; digit < digits[j].length; digit++) {
                weight -= (long) Bits.common(odd, digits[j][digit]) << (digit + 1);
            }
        }
        return weight;
    }
}
