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
    private static final long SHORT_BIASES = 0x8000_8000_8000_8000L;
    /** Adding this moves a whole number into the lowest bits of a double. */
    private static final double ROUNDER = 0x1.8p52;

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

    /** Copies {@code count} stored numbers, from the index {@code from} on, to {@code into} at {@code at}. */
    void get(long[] words, int from, int count, double[] into, int at) {
        int k = 0;
        if (perWord == 4 && from % 4 == 0) {
            for (; k < count - 3; k += 4) {
                long word = words[(from + k) >> 2] ^ SHORT_BIASES;
                into[at + k] = (short) word;
                into[at + k + 1] = (short) (word >> 16);
                into[at + k + 2] = (short) (word >> 32);
                into[at + k + 3] = (short) (word >> 48);
            }
        }
        for (; k < count; k++) {
            into[at + k] = (double) get(words, from + k);
        }
    }

    /** Adds whole values to the stored numbers from the index {@code from} on. */
    void add(long[] words, int from, int count, double[] values, int at) {
        int k = 0;
        if (perWord == 4 && from % 4 == 0) {
            for (; k < count - 3; k += 4) {
                words[(from + k) >> 2] += four(values, at + k);
            }
        }
        for (; k < count; k++) {
            words[(from + k) >> shift] += whole(values[at + k]) << ((from + k) * bits);
        }
    }

    /** The largest magnitude among stored numbers. */
    long peak(long[] words) {
        long peak = 0;
        for (int lane = 0; lane < Long.SIZE; lane += bits) {
            for (long word : words) {
                long magnitude = Math.abs((word >>> lane & low(bits)) - bias);
                if (magnitude > peak) {
                    peak = magnitude;
                }
            }
        }
        return peak;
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
                into[k] = four(values, 4 * k);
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

    private long four(double[] values, int at) {
        return pair(values, at) + (pair(values, at + 2) << Integer.SIZE);
    }

    private long pair(double[] values, int at) {
        return whole(values[at]) + (whole(values[at + 1]) << bits);
    }

    /** The cast of a whole number below 2⁵¹, without the checks that Java's own cast makes. */
    private static long whole(double value) {
        return Double.doubleToRawLongBits(value + ROUNDER) - Double.doubleToRawLongBits(ROUNDER);
    }

    private static long low(int count) {
        return -1L >>> -count;
    }
}
