package sigmapi.engine.cpu;

import sigmapi.model.Width;

/**
 * Whole numbers side by side in a long, the first in the lowest bits. The JIT vectorises no loop that mixes types, so
 * this is how narrow weights get wide sums, with one loop for every width.
 *
 * <p>A stored lane holds its number plus half its range. Adding a word of signed numbers Σ v · 2^(bits · lane) then adds
 * lane by lane, as long as every result fits.
 */
final class Lanes {
    final int bits;
    final int perWord;
    /** What a stored lane holds for 0. */
    final long bias;
    /** A 1 in every lane. */
    final long ones;
    /** All bits of every other lane. Each of these lanes has the next as room for a sum: together they are a slot. */
    final long evens;

    private final int shift;

    Lanes(Width width) {
        bits = width.bytes() * Byte.SIZE;
        perWord = Long.SIZE / bits;
        shift = Integer.numberOfTrailingZeros(perWord);
        bias = 1L << (bits - 1);
        ones = Long.divideUnsigned(-1, low(bits));
        evens = Long.divideUnsigned(-1, low(2 * bits)) * low(bits);
    }

    int words(int count) {
        return (count + perWord - 1) >> shift;
    }

    /** One stored number. Java takes shifts modulo 64, which finds the lane. */
    long get(long[] words, int index) {
        return (words[index >> shift] >>> (index * bits) & low(bits)) - bias;
    }

    void add(long[] words, int index, long value) {
        words[index >> shift] += value << (index * bits);
    }

    /** Sets the lanes of the last word that lie past {@code count} numbers back to a stored 0. */
    void trim(long[] words, int count) {
        long used = -1L >>> -(count * bits);
        words[words.length - 1] = (words[words.length - 1] & used) | (ones * bias & ~used);
    }

    /** Turns whole values into words of signed numbers. Lanes past {@code count} are arbitrary. */
    void pack(double[] values, int count, long[] into) {
        int words = words(count);
        if (perWord == 2) {
            for (int k = 0; k < words; k++) {
                into[k] = pair(values, 2 * k);
            }
        } else {
            for (int k = 0; k < words; k++) {
                into[k] = pair(values, 4 * k) + (pair(values, 4 * k + 2) << Integer.SIZE);
            }
        }
    }

    /** The slot that starts at an even lane. */
    long slot(long sums, int lane) {
        return sums >>> (lane * bits) & low(2 * bits);
    }

    /** The sum of all slots. */
    long total(long sums) {
        return perWord == 2 ? sums : slot(sums, 0) + slot(sums, 2);
    }

    private long pair(double[] values, int at) {
        return (long) values[at] + ((long) values[at + 1] << bits);
    }

    private static long low(int count) {
        return -1L >>> -count;
    }
}
