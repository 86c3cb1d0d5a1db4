package sigmapi.model;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Codes that differ in about half their bits. Each bit is the parity of a word's number under some mask, so the
 * distance of two words depends only on the exclusive or of their numbers. All masks together give a Hadamard code, in
 * which every distance is the same.
 */
final class ParityCodes {
    private ParityCodes() {}

    /** Words of this length, or longer ones if they would not otherwise differ in two bits. */
    static Patterns of(int words, int length) {
        int bits = Integer.SIZE - Integer.numberOfLeadingZeros(words - 1);
        int[] masks = masks(bits, Math.max(length, bits + 1));
        Patterns.Builder codes = new Patterns.Builder(masks.length);
        IntStream.range(0, words)
                .forEach(word -> codes.add(
                        Arrays.stream(masks).map(mask -> parity(word, mask)).toArray()));
        return codes.build();
    }

    /** Whole rounds of all masks, and then each time the one that separates the closest words best. */
    private static int[] masks(int bits, int length) {
        int all = (1 << bits) - 1;
        int[] masks = IntStream.range(0, length).map(j -> 1 + j % all).toArray();
        double[] closeness = new double[all + 1];
        Arrays.fill(closeness, 1, all + 1, 1);
        for (int j = length - length % all; j < length; j++) {
            masks[j] = mostSeparating(closeness);
            double closest = 0;
            for (int difference = 1; difference <= all; difference++) {
                closeness[difference] /= parity(difference, masks[j]) == 1 ? 16 : 1;
                closest = Math.max(closest, closeness[difference]);
            }
            for (int difference = 1; difference <= all; difference++) {
                closeness[difference] /= closest;
            }
        }
        return masks;
    }

    /** The Walsh–Hadamard transform gives, for every mask, the closeness that it leaves less that which it separates. */
    private static int mostSeparating(double[] closeness) {
        double[] left = closeness.clone();
        for (int bit = 1; bit < left.length; bit <<= 1) {
            for (int low = 0; low < left.length; low = (low + bit + 1) & ~bit) {
                double high = left[low | bit];
                left[low | bit] = left[low] - high;
                left[low] += high;
            }
        }
        return IntStream.range(1, left.length)
                .reduce((best, mask) -> left[mask] < left[best] ? mask : best)
                .orElseThrow();
    }

    private static int parity(int word, int mask) {
        return Integer.bitCount(word & mask) % 2;
    }
}
