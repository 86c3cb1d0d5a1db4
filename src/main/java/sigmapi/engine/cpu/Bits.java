package sigmapi.engine.cpu;

/** Loops over words of bits. */
final class Bits {
    private Bits() {}

    /** The binary digits that a number needs. */
    static int length(long number) {
        return Long.SIZE - Long.numberOfLeadingZeros(number);
    }

    static int count(long[] words) {
        int count = 0;
        for (long word : words) {
            count += Long.bitCount(word);
        }
        return count;
    }

    /** A copy in which each run of 64 words, read as a square of bits, is mirrored at its diagonal. */
    static long[] transposed(long[] squares) {
        long[] mirrored = squares.clone();
        long mask = -1L >>> Integer.SIZE;
        for (int half = Integer.SIZE; half > 0; half /= 2, mask ^= mask << half) {
            swapCorners(mirrored, half, mask);
        }
        return mirrored;
    }

    private static void swapCorners(long[] words, int half, long mask) {
        for (int pair = 0; pair < words.length / 2; pair++) {
            int k = pair + (pair & -half);
            long swap = (words[k] >>> half ^ words[k + half]) & mask;
            words[k] ^= swap << half;
            words[k + half] ^= swap;
        }
    }
}
