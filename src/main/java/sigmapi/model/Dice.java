package sigmapi.model;

/**
 * Counter-based random numbers. A draw depends only on the seed, its use and three counters, so results do not depend
 * on backend, batch size or thread count. The mixing function is SplitMix64's.
 */
public record Dice(long seed, Use use) {
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;

    /** Keeps apart the draws that one seed makes for different ends. New uses go last. */
    public enum Use {
        PATTERNS,
        NOISE
    }

    /** The key of the draws for one pattern in one round. */
    public long key(long pattern, long round) {
        return draw(draw(draw(seed, use.ordinal()), pattern), round);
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
}
