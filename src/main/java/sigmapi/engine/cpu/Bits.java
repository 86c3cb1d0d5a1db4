package sigmapi.engine.cpu;

/** Loops over words of bits. */
final class Bits {
    private Bits() {}

    static int count(long[] words) {
        int count = 0;
        for (long word : words) {
            count += Long.bitCount(word);
        }
        return count;
    }

    /** The number of bits that are set in both. */
    static int common(long[] one, long[] other) {
        int count = 0;
        for (int w = 0; w < one.length; w++) {
            count += Long.bitCount(one[w] & other[w]);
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
