package sigmapi;

import sigmapi.model.Dice;
import sigmapi.model.Patterns;

/** Finds patterns by content. A hash is a sum over words, so that of a neighbour follows in constant time. */
final class PatternIndex {
    static final int ABSENT = -1;

    private final Patterns patterns;
    private final long[] hashes;
    /** Open addressing. A slot holds a pattern's place plus one. */
    private final int[] slots;

    /** An empty index, to which any of these patterns may be added. */
    PatternIndex(Patterns patterns) {
        this.patterns = patterns;
        this.hashes = new long[patterns.count()];
        this.slots = new int[(int) Math.min(1 << 30, 4L * Integer.highestOneBit(patterns.count() + 1))];
    }

    /** An index of all these patterns. */
    static PatternIndex of(Patterns patterns) {
        PatternIndex index = new PatternIndex(patterns);
        for (int p = 0; p < patterns.count(); p++) {
            index.add(p);
        }
        return index;
    }

    static long[] inverseWords(Patterns patterns, int pattern) {
        long[] words = patterns.packed(pattern);
        for (int w = 0; w < words.length; w++) {
            words[w] = ~words[w];
        }
        words[words.length - 1] &= -1L >>> -patterns.neurons();
        return words;
    }

    static long hash(long[] words) {
        long hash = 0;
        for (int w = 0; w < words.length; w++) {
            hash += Dice.draw(words[w], w);
        }
        return hash;
    }

    /** Adds a pattern, unless an equal one is there. */
    void add(int pattern) {
        long[] words = patterns.packed(pattern);
        hashes[pattern] = hash(words);
        int slot = slot(words, hashes[pattern]);
        if (slots[slot] == 0) {
            slots[slot] = pattern + 1;
        }
    }

    /** The first pattern added that has these words, or {@link #ABSENT}. */
    int find(long[] words) {
        return slots[slot(words, hash(words))] - 1;
    }

    /** A pattern that differs from these words in exactly one neuron, or {@link #ABSENT}. */
    int findNeighbour(long[] words) {
        long hash = hash(words);
        int found = ABSENT;
        for (int j = 0; j < patterns.neurons() && found == ABSENT; j++) {
            int w = j >>> 6;
            long word = words[w];
            words[w] ^= 1L << j;
            found = slots[slot(words, hash - Dice.draw(word, w) + Dice.draw(words[w], w))] - 1;
            words[w] = word;
        }
        return found;
    }

    private int slot(long[] words, long hash) {
        int slot = (int) hash & slots.length - 1;
        while (slots[slot] != 0 && !holds(slots[slot] - 1, words, hash)) {
            slot = slot + 1 & slots.length - 1;
        }
        return slot;
    }

    private boolean holds(int pattern, long[] words, long hash) {
        boolean same = hashes[pattern] == hash;
        for (int w = 0; same && w < words.length; w++) {
            same = patterns.word(pattern, w) == words[w];
        }
        return same;
    }
}
