package sigmapi.model;

import java.util.Arrays;

/**
 * Counter-based random numbers. A draw depends only on the seed, its use and three counters, so results do not depend
 * on backend, batch size or thread count. The mixing function is SplitMix64's. The kernels have it in dice.cuh.
 */
public record Dice(long seed, Use use) {
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;
    private static final int SHUFFLE_ROUNDS = 4;
    private static final int FEWEST_HALF_BITS = 2;

    /** Keeps apart the draws that one seed makes for different ends. */
    public enum Use {
        PATTERNS(0),
        NOISE(1),
        UNKNOWNS(2),
        ORDER(3),
        HEAT(4),
        SEARCH(9);

        private final int stream;

        Use(int stream) {
            this.stream = stream;
        }
    }

    /** The key that all others of this seed and use are drawn from. */
    public long root() {
        return draw(seed, use.stream);
    }

    /** The key of the draws for one pattern in one round. */
    public long key(long pattern, long round) {
        return draw(draw(root(), pattern), round);
    }

    /** Draw number {@code index} under a key, as 64 bits. */
    public static long draw(long key, long index) {
        long z = key + (index + 1) * GOLDEN;
        z = (z ^ z >>> 30) * 0xBF58476D1CE4E5B9L;
        z = (z ^ z >>> 27) * 0x94D049BB133111EBL;
        return z ^ z >>> 31;
    }

    /** Draw number {@code index} under a key, in [0, 1). */
    public static double uniform(long key, long index) {
        return (draw(key, index) >>> 11) * 0x1p-53;
    }

    /** A bit for each of up to 64 draws from number {@code first} on, set if it is {@link #uniform} below a level. */
    static long below(double level, long key, int first, int count) {
        long whole = (long) Math.ceil(level * 0x1p53);
        long bits = 0;
        for (int k = 0; k < count; k++) {
            bits |= ((draw(key, (long) first + k) >>> 11) - whole) >>> 63 << k;
        }
        return bits;
    }

    /**
     * A random order of {@code count} items, of which a kernel can find one place without the others: a Feistel network
     * permutes a slightly larger range, and is applied again until it lands inside.
     */
    public static int[] order(long key, int count) {
        int half = Math.max(FEWEST_HALF_BITS, (Integer.SIZE + 1 - Integer.numberOfLeadingZeros(count - 1)) / 2);
        int mask = (1 << half) - 1;
        int[] mixers = new int[SHUFFLE_ROUNDS << half];
        for (int at = 0; at < mixers.length; at++) {
            mixers[at] = (int) draw(key, (long) (at >>> half) << Integer.SIZE | (at & mask)) & mask;
        }
        int[] order = new int[count];
        int[] outside = new int[count];
        Arrays.setAll(order, place -> place);
        Arrays.setAll(outside, place -> place);
        // Places go round by round and without a branch, so that the processor works on several at once.
        for (int left = count; left > 0; ) {
            int still = 0;
            for (int k = 0; k < left; k++) {
                int place = outside[k];
                order[place] = permute(order[place], mixers, half);
                outside[still] = place;
                still += (count - 1 - order[place]) >>> 31;
            }
            left = still;
        }
        return order;
    }

    private static int permute(int item, int[] mixers, int half) {
        int high = item >>> half;
        int low = item ^ high << half;
        for (int round = 0; round < SHUFFLE_ROUNDS; round++) {
            int mixed = high ^ mixers[round << half | low];
            high = low;
            low = mixed;
        }
        return high << half | low;
    }
}
