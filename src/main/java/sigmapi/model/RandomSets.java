package sigmapi.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Draws distinct sets. A shuffled cover by sets of the largest size makes Γ admissible, the rest is shared among the
 * sizes in proportion to how many sets each has, and within a size all sets are equally likely.
 */
final class RandomSets {
    private static final int COPIES_WHILE_SORTING = 3;

    private final int neurons;
    private final SplittableRandom random;

    private RandomSets(int neurons, long seed) {
        this.neurons = neurons;
        this.random = new SplittableRandom(seed);
    }

    static ListedSets draw(CompleteSets all, long count, long seed) {
        int neurons = all.neurons();
        int largest = all.maxSize();
        int cover = (neurons + largest - 1) / largest;
        long most = Math.min(all.count(), SetPile.MAX_MEMBERS / largest);
        if (count < cover || count > most) {
            throw new BadInputException("cannot draw " + count + " sets of sizes " + all.sizes() + " that hold all "
                    + neurons + " neurons: ask for " + cover + " to " + most);
        }
        Heap.require("drawing the sets", (double) count * largest * Integer.BYTES * COPIES_WHILE_SORTING);
        RandomSets draws = new RandomSets(neurons, seed);
        List<SetGroup> groups = new ArrayList<>();
        long left = count - cover;
        double pool = all.exactCount().doubleValue() - cover;
        for (int size : all.sizes()) {
            double available = all.exactCount(size).doubleValue();
            long share = size == largest ? left + cover : Math.round(left * available / Math.max(pool, 1));
            if (share > 0) {
                groups.add(draws.group(size, (int) share, size == largest));
            }
            left -= share;
            pool -= available;
        }
        return new ListedSets(neurons, groups);
    }

    private SetGroup group(int size, int count, boolean covering) {
        SetPile pile = new SetPile(neurons, size, count);
        if (covering) {
            cover(pile, size);
        }
        long available = Binomials.choose(neurons, size);
        if (count > available / 4) {
            select(pile, size, count, available);
            return pile.sort();
        }
        int[] members = new int[size];
        while (pile.count() < count) {
            pile.add(fill(members), 0);
        }
        SetGroup distinct = pile.sort();
        return distinct.count() == count ? distinct : toppedUp(distinct, count);
    }

    /** Draws again for each set that came up twice. Only the new ones are sorted. */
    private SetGroup toppedUp(SetGroup most, int count) {
        int[] members = new int[most.size()];
        SetPile rest = new SetPile(neurons, most.size(), count - most.count());
        SetGroup more = rest.sort();
        while (most.count() + more.count() < count) {
            for (int missing = count - most.count() - more.count(); missing > 0; missing--) {
                if (!most.contains(fill(members))) {
                    rest.add(members, 0);
                }
            }
            more = rest.sort();
        }
        return most.with(more);
    }

    private void cover(SetPile pile, int size) {
        int[] order = new int[neurons];
        for (int j = 0; j < neurons; j++) {
            int other = random.nextInt(j + 1);
            order[j] = order[other];
            order[other] = j;
        }
        for (int start = 0; start < neurons; start += size) {
            int from = Math.min(start, neurons - size);
            int[] members = Arrays.copyOfRange(order, from, from + size);
            Arrays.sort(members);
            pile.add(members, 0);
        }
    }

    /** Selection sampling, for when so many sets are wanted that free draws would mostly repeat. */
    private void select(SetPile pile, int size, int count, long available) {
        SetGroup taken = pile.sort();
        int[] members = Binomials.unrank(0, size, neurons);
        int nextTaken = 0;
        for (long left = available - taken.count(); pile.count() < count; Binomials.advance(members)) {
            boolean isTaken = nextTaken < taken.count();
            for (int k = 0; isTaken && k < size; k++) {
                isTaken = taken.member(nextTaken, k) == members[k];
            }
            if (isTaken) {
                nextTaken++;
            } else if (random.nextLong(left--) < count - pile.count()) {
                pile.add(members, 0);
            }
        }
    }

    /** Draws each member from the neurons not yet taken, keeping them in order. */
    private int[] fill(int[] members) {
        for (int k = 0; k < members.length; k++) {
            int member = random.nextInt(neurons - k);
            int place = 0;
            for (; place < k && members[place] <= member; place++) {
                member++;
            }
            for (int i = k; i > place; i--) {
                members[i] = members[i - 1];
            }
            members[place] = member;
        }
        return members;
    }
}
