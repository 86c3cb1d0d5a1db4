package sigmapi.engine.cpu;

import java.util.Arrays;
import sigmapi.model.Patterns;

/**
 * What one basis pattern adds to the weights: its Hebb switch H and a row C of errors. C_j has the sign of x_j, so only
 * |C| is kept, as a mask over the neurons for each binary digit. Immutable.
 */
final class Summand {
    final int pattern;
    final boolean hebb;
    /** As [digit][word]. The highest digit occurs. */
    private final long[][] digits;
    /** g = y · C of a plain network, which is Σ |C_j|. */
    final long total;

    private Summand(int pattern, boolean hebb, long[][] digits) {
        int depth = digits.length;
        long sum = 0;
        for (int digit = digits.length - 1; digit >= 0; digit--) {
            sum = 2 * sum + Bits.count(digits[digit]);
            depth = sum == 0 ? digit : depth;
        }
        this.pattern = pattern;
        this.hebb = hebb;
        this.digits = Arrays.copyOf(digits, depth);
        this.total = sum;
    }

    /** One that adds nothing. */
    static Summand zero(int pattern) {
        return new Summand(pattern, false, new long[0][]);
    }

    static Summand of(int pattern, boolean hebb, double[] errors) {
        long peak = (long) Vectors.peak(errors, errors.length);
        long[][] digits = new long[Bits.length(peak)][Patterns.stride(errors.length)];
        for (int digit = 0; digit < digits.length; digit++) {
            for (int j = 0; j < errors.length; j++) {
                digits[digit][j / Long.SIZE] |= ((long) Math.abs(errors[j]) >>> digit & 1) << j;
            }
        }
        return new Summand(pattern, hebb, digits);
    }

    boolean isZero() {
        return !hebb && total == 0;
    }

    /** The number of binary digits of the largest |C_j|. */
    int depth() {
        return digits.length;
    }

    /** The neurons of one word whose |C| has this digit. */
    long word(int digit, int word) {
        return digit < digits.length ? digits[digit][word] : 0;
    }

    long magnitude(int neuron) {
        long magnitude = 0;
        for (int digit = 0; digit < digits.length; digit++) {
            magnitude |= (digits[digit][neuron / Long.SIZE] >>> neuron & 1) << digit;
        }
        return magnitude;
    }

    /** This with further errors on the same pattern, added 64 neurons at a time. */
    Summand plus(Summand errors) {
        if (errors.total == 0) {
            return this;
        }
        int words = errors.digits[0].length;
        long[][] sum = new long[Math.max(depth(), errors.depth()) + 1][words];
        for (int word = 0; word < words; word++) {
            long carry = 0;
            for (int digit = 0; digit < sum.length; digit++) {
                long one = word(digit, word);
                long other = errors.word(digit, word);
                sum[digit][word] = one ^ other ^ carry;
                carry = (one & other) | (carry & (one ^ other));
            }
        }
        return new Summand(pattern, hebb, sum);
    }
}
