package sigmapi;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import sigmapi.model.Patterns;
import sigmapi.model.Topology;

/** Finds the patterns that cannot be stored together, in at most about t·n time. */
final class Conflicts {
    private static final long[] HALVES = {0x5555555555555555L, 0xAAAAAAAAAAAAAAAAL};

    private Conflicts() {}

    /**
     * One conflict for each pattern that clashes with an earlier one that is itself kept. Leaving out every {@link
     * Conflict#later} leaves no conflict.
     *
     * @param plain whether the network is undilated, which gives it a symmetry if its sizes are all even or all odd
     */
    static List<Conflict> among(Patterns patterns, Topology sets, boolean plain) {
        boolean onlyEven = plain && sets.sizes().stream().allMatch(size -> size % 2 == 0);
        boolean onlyOdd = plain && sets.sizes().stream().allMatch(size -> size % 2 == 1);
        PatternIndex kept = new PatternIndex(patterns);
        List<Conflict> conflicts = new ArrayList<>();
        for (int p : suspects(patterns).stream().toArray()) {
            int other = kept.findNeighbour(patterns.packed(p));
            Conflict.Kind kind = Conflict.Kind.NEIGHBOURS;
            if (other == PatternIndex.ABSENT && (onlyEven || onlyOdd)) {
                long[] inverse = PatternIndex.inverseWords(patterns, p);
                other = onlyEven ? kept.findNeighbour(inverse) : kept.find(inverse);
                kind = onlyEven ? Conflict.Kind.NEARLY_INVERSE : Conflict.Kind.INVERSE;
            }
            if (other == PatternIndex.ABSENT) {
                kept.add(p);
            } else {
                conflicts.add(new Conflict(other, p, kind));
            }
        }
        return conflicts;
    }

    /** Patterns in conflict agree, up to sign, on the even neurons or on the odd ones. Few others do. */
    private static BitSet suspects(Patterns patterns) {
        BitSet suspects = new BitSet();
        for (long half : HALVES) {
            long[] keys = new long[patterns.count()];
            Arrays.setAll(
                    keys, p -> hash(patterns.packed(p), half) + hash(PatternIndex.inverseWords(patterns, p), half));
            long[] sorted = keys.clone();
            Arrays.sort(sorted);
            for (int p = 0; p < keys.length; p++) {
                int at = Arrays.binarySearch(sorted, keys[p]);
                if ((at > 0 && sorted[at - 1] == keys[p]) || (at + 1 < keys.length && sorted[at + 1] == keys[p])) {
                    suspects.set(p);
                }
            }
        }
        return suspects;
    }

    private static long hash(long[] words, long half) {
        Arrays.setAll(words, w -> words[w] & half);
        return PatternIndex.hash(words);
    }
}
