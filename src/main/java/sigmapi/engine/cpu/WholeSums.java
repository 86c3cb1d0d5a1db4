package sigmapi.engine.cpu;

/**
 * Sums any subset of up to 64 whole numbers in a few look-ups, from tables of all subsets of each few. This is how
 * bits are multiplied by numbers. Sums wrap.
 */
final class WholeSums {
    /** From this many look-ups on, tables for 8 numbers at a time repay being eight times as large as those for 4. */
    static final int MANY = 512;

    private final int group;
    private final long[] table;
    private int count;

    WholeSums(int lookUps) {
        group = lookUps < MANY ? 4 : 8;
        table = new long[(Long.SIZE / group) << group];
    }

    /** Takes so many of the 64 values from the index {@code from} on. No subset may then name one of the others. */
    void load(long[] values, int from, int taken) {
        count = taken;
        for (int k = 0; k < count; k += group) {
            int start = k * (table.length / Long.SIZE);
            loadFour(values, from + k, start);
            for (int next = 4; next < group; next++) {
                extend(start, 1 << next, values[from + k + next]);
            }
        }
    }

    /** Doubles a table by one more value. */
    private void extend(int start, int length, long value) {
        for (int at = start; at < start + length; at++) {
            table[at + length] = table[at] + value;
        }
    }

    private void loadFour(long[] values, int from, int start) {
        long a = values[from];
        long b = values[from + 1];
        for (int high = 0; high < 4; high++) {
            long rest = (high & 1) * values[from + 2] + (high >> 1) * values[from + 3];
            int at = start + 4 * high;
            table[at] = rest;
            table[at + 1] = rest + a;
            table[at + 2] = rest + b;
            table[at + 3] = rest + a + b;
        }
    }

    long of(long subset) {
        if (group == 8) {
            return bytes((int) subset, 0) + (count > 32 ? bytes((int) (subset >>> 32), 1024) : 0);
        }
        long sum = nibbles((int) subset, 0) + (count > 16 ? nibbles((int) subset >>> 16, 64) : 0);
        return count > 32 ? sum + nibbles((int) (subset >>> 32), 128) + nibbles((int) (subset >>> 48), 192) : sum;
    }

    private long bytes(int bits, int at) {
        return entry(at + (bits & 255))
                + entry(at + 256 + (bits >>> 8 & 255))
                + entry(at + 512 + (bits >>> 16 & 255))
                + entry(at + 768 + (bits >>> 24));
    }

    private long nibbles(int bits, int at) {
        return entry(at + (bits & 15))
                + entry(at + 16 + (bits >>> 4 & 15))
                + entry(at + 32 + (bits >>> 8 & 15))
                + entry(at + 48 + (bits >>> 12 & 15));
    }

    /** The mask changes nothing, and lets the JIT drop the bounds check. */
    private long entry(int index) {
        return table[index & (table.length - 1)];
    }
}
