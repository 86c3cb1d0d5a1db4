package sigmapi.model;

import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * An immutable list of states in {-1, 1}ⁿ, at one bit a value.
 *
 * <p>A pattern takes {@link #stride()} words. Neuron j is bit j % 64 of word j / 64, set for 1. Spare bits are clear.
 */
public final class Patterns {
    /** The most neurons in a pattern. */
    public static final int MAX_NEURONS = 1 << 24;

    private static final int MAX_WORDS = Integer.MAX_VALUE - 8;

    private final int neurons;
    private final int stride;
    private final long[] words;

    private Patterns(int neurons, long[] words) {
        this.neurons = neurons;
        this.stride = stride(neurons);
        this.words = words;
    }

    /** The given rows, each in 1 and -1 or in 1 and 0. */
    public static Patterns of(int[]... rows) {
        if (rows.length == 0) {
            throw new BadInputException("there are no patterns: give at least one");
        }
        Builder builder = new Builder(rows[0].length);
        for (int[] row : rows) {
            builder.add(row);
        }
        return builder.build();
    }

    /** No patterns. */
    public static Patterns none(int neurons) {
        return new Builder(neurons).build();
    }

    /** Independent random patterns in which a value is 1 with probability {@code bias}. */
    public static Patterns random(int neurons, int count, double bias, long seed) {
        Builder builder = new Builder(neurons);
        long[] blank = new long[stride(neurons)];
        for (int p = 0; p < count; p++) {
            builder.addPacked(blank, 0);
        }
        return builder.build().flipped("bias", bias, new Dice(seed, Dice.Use.PATTERNS));
    }

    /** The words that a pattern of this many neurons takes. */
    public static int stride(int neurons) {
        return (neurons + Long.SIZE - 1) / Long.SIZE;
    }

    /** The words that a pattern takes. */
    public int stride() {
        return stride;
    }

    /** n, the length of each pattern. */
    public int neurons() {
        return neurons;
    }

    /** t, the number of patterns. */
    public int count() {
        return words.length / stride;
    }

    /** One value, 1 or -1. */
    public int get(int pattern, int neuron) {
        return (int) (word(pattern, Objects.checkIndex(neuron, neurons) >>> 6) >>> neuron & 1) * 2 - 1;
    }

    /** One pattern, in 1 and -1. */
    public int[] row(int pattern) {
        int[] row = new int[neurons];
        for (int first = 0; first < neurons; first += Long.SIZE) {
            long word = word(pattern, first >>> 6);
            for (int j = first, end = Math.min(neurons, first + Long.SIZE); j < end; j++, word >>>= 1) {
                row[j] = ((int) word & 1) * 2 - 1;
            }
        }
        return row;
    }

    /** Neurons 64·index to 64·index + 63 of one pattern. */
    public long word(int pattern, int index) {
        return words[pattern * stride + index];
    }

    /** The words of one pattern, as a copy. */
    public long[] packed(int pattern) {
        long[] packed = new long[stride];
        copyWords(pattern, packed);
        return packed;
    }

    /** Copies the words of one pattern to the start of {@code into}. */
    public void copyWords(int pattern, long[] into) {
        System.arraycopy(words, pattern * stride, into, 0, stride);
    }

    /** A read-only view of all words, pattern after pattern. */
    public LongBuffer words() {
        return LongBuffer.wrap(words).asReadOnlyBuffer();
    }

    /** The number of neurons in which one of these patterns differs from one of {@code others}. */
    public int distance(int pattern, Patterns others, int other) {
        int distance = 0;
        for (int w = 0; w < stride; w++) {
            distance += Long.bitCount(word(pattern, w) ^ others.word(other, w));
        }
        return distance;
    }

    /** The patterns from {@code from} up to, but not including, {@code to}. */
    public Patterns slice(int from, int to) {
        Objects.checkFromToIndex(from, to, count());
        return new Patterns(neurons, Arrays.copyOfRange(words, from * stride, to * stride));
    }

    /** The patterns at the given places, in that order. */
    public Patterns select(int... places) {
        Builder builder = new Builder(neurons);
        for (int place : places) {
            builder.addPacked(words, Objects.checkIndex(place, count()) * stride);
        }
        return builder.build();
    }

    /** These patterns and then {@code more}. */
    public Patterns followedBy(Patterns more) {
        return new Builder(neurons).addAll(this).addAll(more).build();
    }

    /** A copy with 1 and -1 swapped. */
    public Patterns inverted() {
        long[] copy = new long[words.length];
        Arrays.setAll(copy, w -> ~words[w] & (w % stride == stride - 1 ? -1L >>> -neurons : -1L));
        return new Patterns(neurons, copy);
    }

    /** A copy with each neuron flipped with the given probability. */
    public Patterns withNoise(double probability, long seed) {
        return flipped("noise", probability, new Dice(seed, Dice.Use.NOISE));
    }

    private Patterns flipped(String name, double probability, Dice dice) {
        Require.share("the " + name, probability);
        long[] copy = words.clone();
        IntStream.range(0, count()).parallel().forEach(p -> {
            long key = dice.key(p, 0);
            for (int w = 0; w < stride; w++) {
                int first = w * Long.SIZE;
                copy[p * stride + w] ^= Dice.below(probability, key, first, Math.min(Long.SIZE, neurons - first));
            }
        });
        return new Patterns(neurons, copy);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Patterns that && neurons == that.neurons && Arrays.equals(words, that.words);
    }

    @Override
    public int hashCode() {
        return 31 * neurons + Arrays.hashCode(words);
    }

    @Override
    public String toString() {
        return count() + " patterns of " + neurons + " neurons";
    }

    /** Collects patterns one at a time. */
    public static final class Builder {
        private final int neurons;
        private final int stride;
        private long[] words = new long[0];
        private int used;

        public Builder(int neurons) {
            if (neurons < 1 || neurons > MAX_NEURONS) {
                throw new BadInputException("a pattern has " + neurons + " neurons: give 1 to " + MAX_NEURONS);
            }
            this.neurons = neurons;
            this.stride = stride(neurons);
        }

        /** Adds a pattern in 1 and -1 or in 1 and 0. */
        public Builder add(int[] row) {
            requireLength(row.length);
            long[] packed = new long[stride];
            for (int j = 0; j < neurons; j++) {
                if (row[j] < -1 || row[j] > 1) {
                    throw new BadInputException(
                            next() + " has " + row[j] + " at neuron " + (j + 1) + ": use 1 and -1, or 1 and 0");
                }
                packed[j >>> 6] |= (long) (-row[j] >>> 31) << j;
            }
            return addPacked(packed, 0);
        }

        /** Adds the packed pattern that starts at {@code offset}. Spare bits are ignored. */
        public Builder addPacked(long[] packed, int offset) {
            System.arraycopy(packed, offset, reserve(stride), used, stride);
            used += stride;
            words[used - 1] &= -1L >>> -neurons;
            return this;
        }

        /** Adds the pattern that has the neurons of one of {@code heads}, and then those of one of {@code tails}. */
        public Builder addJoined(Patterns heads, int head, Patterns tails, int tail) {
            requireLength(heads.neurons + tails.neurons);
            long[] packed = new long[heads.stride + tails.stride];
            heads.copyWords(head, packed);
            int at = heads.neurons / Long.SIZE;
            int shift = heads.neurons % Long.SIZE;
            for (int w = 0; w < tails.stride; w++) {
                packed[at + w] |= tails.word(tail, w) << shift;
                if (shift > 0) {
                    packed[at + w + 1] = tails.word(tail, w) >>> -shift;
                }
            }
            return addPacked(packed, 0);
        }

        public Builder addAll(Patterns patterns) {
            requireLength(patterns.neurons);
            System.arraycopy(patterns.words, 0, reserve(patterns.words.length), used, patterns.words.length);
            used += patterns.words.length;
            return this;
        }

        public Patterns build() {
            return new Patterns(neurons, Arrays.copyOf(words, used));
        }

        private long[] reserve(int more) {
            long needed = (long) used + more;
            if (needed > MAX_WORDS) {
                throw new BadInputException("the patterns pass the limit of 16 GiB at a bit a value: use fewer");
            }
            if (needed > words.length) {
                words = Arrays.copyOf(words, (int) Math.min(MAX_WORDS, Math.max(needed, used * 3L / 2)));
            }
            return words;
        }

        private void requireLength(int length) {
            if (length != neurons) {
                throw new BadInputException(
                        next() + " has " + length + " neurons, not " + neurons + ": give patterns of one length");
            }
        }

        private String next() {
            return "pattern " + (used / stride + 1);
        }
    }
}
