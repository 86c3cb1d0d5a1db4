package sigmapi.engine.cpu;

import sigmapi.model.Heap;
import sigmapi.model.Patterns;
import sigmapi.model.Weights;

/**
 * The weights of plain sums, by counting bits. C_sj has the sign of x_sj, so w_R = Σ_s Π_{k∈R} x_sk · (H_s + Σ_{j∈R}
 * |C_sj|). With a bit for each pattern, the product is an exclusive or and each binary digit of |C| is a mask. A weight
 * is what it would be if all products were 1, less twice the part of the patterns whose product is -1.
 */
final class PlainExpansion implements Expansion.Scale {
    /** The patterns in which a neuron is -1, as [word][neuron]. */
    private final long[][] negative;
    /** The patterns with H = 1. */
    private final long[] hebb;

    private final int hebbCount;
    /** The patterns whose |C| has a binary digit, as [word][digit][neuron]. */
    private final long[][][] digits;
    /** By neuron, Σ_s |C_sj|. */
    private final long[] totals;

    PlainExpansion(Weights.Sums sums) {
        Patterns basis = sums.basis();
        int neurons = basis.neurons();
        int depth = Bits.length((long) sums.errorSums().peak());
        int words = Patterns.stride(basis.count());
        Heap.require("working out the weights", (depth + 1.0) * neurons * words * Long.BYTES);
        negative = new long[words][neurons];
        hebb = new long[words];
        hebbCount = sums.hebbCount();
        digits = new long[words][depth][neurons];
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
        negative[s / Long.SIZE][j] |= (long) (x >>> 31) << s;
        totals[j] += magnitude;
        for (long rest = magnitude; rest != 0; rest &= rest - 1) {
            digits[s / Long.SIZE][Long.numberOfTrailingZeros(rest)][j] |= 1L << s;
        }
    }

    @Override
    public void weigh(int[] first, int count, double[] into, int at) {
        long[] against = new long[count];
        for (int word = 0; word < hebb.length; word++) {
            addWord(word, first, against);
        }
        long tailTotal = hebbCount;
        for (int k = 1; k < first.length; k++) {
            tailTotal += totals[first[k]];
        }
        for (int k = 0; k < count; k++) {
            into[at + k] = (double) (tailTotal + totals[first[0] + k] - 2 * against[k]);
        }
    }

    private void addWord(int word, int[] first, long[] against) {
        long[] signs = negative[word];
        int lowest = first[0];
        long tail = 0;
        for (int k = 1; k < first.length; k++) {
            tail ^= signs[first[k]];
        }
        addMasked(signs, lowest, tail, hebb[word], 0, against);
        for (int digit = 0; digit < digits[word].length; digit++) {
            long[] masks = digits[word][digit];
            for (int k = 1; k < first.length; k++) {
                addMasked(signs, lowest, tail, masks[first[k]], digit, against);
            }
            for (int k = 0; k < against.length; k++) {
                against[k] += (long) Long.bitCount((signs[lowest + k] ^ tail) & masks[lowest + k]) << digit;
            }
        }
    }

    private static void addMasked(long[] signs, int lowest, long tail, long mask, int digit, long[] against) {
        if (mask != 0) {
            for (int k = 0; k < against.length; k++) {
                against[k] += (long) Long.bitCount((signs[lowest + k] ^ tail) & mask) << digit;
            }
        }
    }
}
