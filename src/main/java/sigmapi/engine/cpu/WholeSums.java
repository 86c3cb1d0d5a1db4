package sigmapi.engine.cpu;

/**
 * Sums any subset of 64 whole numbers in a few look-ups, from tables of all subsets of each few. This is how bits are
 * multiplied by numbers. Sums wrap.
 */
final class WholeSums {
    /** From this many look-ups on, tables for 8 numbers at a time repay being eight times as large as those for 4. */
    private static final int MANY = 512;

    private final int group;
    private final long[] table;

    WholeSums(int lookUps) {
        group = lookUps < MANY ? 4 : 8;
        table = new long[Long.SIZE / group << group];
    }

    void load(long[] values) {
        for (int k = 0; k < Long.SIZE; k += 4) {
            loadFour(values, k, (k / group << group), k % group == 0 ? 1 : 16);
        }
        for (int start = 0; group == 8 && start < table.length; start += 256) {
            for (int k = 17; k < 256; k++) {
                table[start + k] = table[start + (k & 15)] + table[start + (k & 240)];
            }
        }
    }

    private void loadFour(long[] values, int from, int start, int step) {
        long a = values[from];
        long b = values[from + 1];
        for (int high = 0; high < 4; high++) {
            long rest = (high & 1) * values[from + 2] + (high >> 1) * values[from + 3];
            int at = start + 4 * high * step;
            table[at] = rest;
            table[at + step] = rest + a;
            table[at + 2 * step] = rest + b;
            table[at + 3 * step] = rest + a + b;
        }
    }

    long of(long subset) {
        if (group == 8) {
            return bytes((int) subset, 0) + bytes((int) (subset >>> 32), 1024);
        }
        return nibbles((int) subset, 0)
                + nibbles((int) subset >>> 16, 64)
                + nibbles((int) (subset >>> 32), 128)
                + nibbles((int) (subset >>> 48), 192);
    }

    private long bytes(int bits, int at) {
        return table[at + (bits & 255)]
                + table[at + 256 + (bits >>> 8 & 255)]
                + table[at + 512 + (bits >>> 16 & 255)]
                + table[at + 768 + (bits >>> 24)];
    }

    private long nibbles(int bits, int at) {
        return table[at + (bits & 15)]
                + table[at + 16 + (bits >>> 4 & 15)]
                + table[at + 32 + (bits >>> 8 & 15)]
                + table[at + 48 + (bits >>> 12 & 15)];
    }
}
