package sigmapi.model;

import java.math.BigInteger;

/** Binomial coefficients, and the colexicographic ranks of sets that they give. */
public final class Binomials {
    private Binomials() {}

    /** C(n, k), exactly. */
    public static BigInteger exact(int n, int k) {
        BigInteger result = k < 0 || k > n ? BigInteger.ZERO : BigInteger.ONE;
        for (int i = 0; i < Math.min(k, n - k); i++) {
            result = result.multiply(BigInteger.valueOf(n - i)).divide(BigInteger.valueOf(i + 1L));
        }
        return result;
    }

    /** C(n, k), or {@link Long#MAX_VALUE} if it is larger. */
    public static long choose(int n, int k) {
        long result = k < 0 || k > n ? 0 : 1;
        for (int i = 0; i < Math.min(k, n - k); i++) {
            if (result > Long.MAX_VALUE / Integer.MAX_VALUE) {
                return saturated(exact(n, k));
            }
            result = result * (n - i) / (i + 1);
        }
        return result;
    }

    /** The place of a set, members rising, among all sets of its size in colexicographic order. */
    public static long rank(int[] members) {
        long rank = 0;
        for (int k = 0; k < members.length; k++) {
            rank += choose(members[k], k + 1);
        }
        return rank;
    }

    /** The set of the given size, out of n neurons, that has this {@link #rank}. */
    public static int[] unrank(long rank, int size, int n) {
        int[] members = new int[size];
        long rest = rank;
        for (int k = size; k > 0; k--) {
            int low = k - 1;
            int high = n;
            while (high - low > 1) {
                int middle = (low + high) >>> 1;
                if (choose(middle, k) <= rest) {
                    low = middle;
                } else {
                    high = middle;
                }
            }
            members[k - 1] = low;
            rest -= choose(low, k);
        }
        return members;
    }

    /** Turns a set into the next one of its size in colexicographic order. */
    public static void advance(int[] members) {
        int k = 0;
        while (k + 1 < members.length && members[k] + 1 == members[k + 1]) {
            members[k] = k;
            k++;
        }
        members[k]++;
    }

    static long saturated(BigInteger value) {
        return value.bitLength() < Long.SIZE ? value.longValue() : Long.MAX_VALUE;
    }
}
