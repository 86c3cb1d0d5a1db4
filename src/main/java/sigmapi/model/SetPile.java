package sigmapi.model;

import java.util.Arrays;

/** Sets of one size as they arrive, in any order and perhaps repeated, with a weight each. */
final class SetPile {
    static final int MAX_MEMBERS = Integer.MAX_VALUE - 8;

    private final int neurons;
    private final int size;
    private int[] members;
    /** Stays empty while all weights are zero. */
    private double[] weights = new double[0];

    private int count;

    /** It starts with room for the expected sets, and grows if there are more. */
    SetPile(int neurons, int size, int expected) {
        this.neurons = neurons;
        this.size = size;
        this.members = new int[expected * size];
    }

    int count() {
        return count;
    }

    double weight(int set) {
        return set < weights.length ? weights[set] : 0;
    }

    void add(int[] rising, double weight) {
        long needed = (count + 1L) * size;
        if (needed > MAX_MEMBERS) {
            throw new BadInputException("more than " + count + " sets of size " + size + " are listed: list fewer");
        }
        if (needed > members.length) {
            members = Arrays.copyOf(members, (int) Math.min(MAX_MEMBERS, needed * 3 / 2));
        }
        System.arraycopy(rising, 0, members, count * size, size);
        if (weight != 0) {
            weights = count < weights.length ? weights : Arrays.copyOf(weights, members.length / size);
            weights[count] = weight;
        }
        count++;
    }

    /** Puts the sets in order, by a radix sort in linear time, and merges repeats by adding their weights. */
    SetGroup sort() {
        int[] spare = new int[count * size];
        for (int k = 0; k < size; k++) {
            int[] unsorted = members;
            sortByMember(k, spare);
            spare = unsorted;
        }
        SetGroup all = new SetGroup(size, members);
        int kept = 0;
        for (int set = 0; set < count; set++) {
            boolean repeat = kept > 0 && all.compare(kept - 1, set) == 0;
            kept += repeat ? 0 : 1;
            System.arraycopy(members, set * size, members, (kept - 1) * size, size);
            if (weights.length > 0) {
                weights[kept - 1] = weights[set] + (repeat ? weights[kept - 1] : 0);
            }
        }
        count = kept;
        members = Arrays.copyOf(members, count * size);
        weights = Arrays.copyOf(weights, Math.min(count, weights.length));
        return new SetGroup(size, members);
    }

    private void sortByMember(int k, int[] sortedMembers) {
        int[] next = new int[neurons + 1];
        for (int set = 0; set < count; set++) {
            next[members[set * size + k] + 1]++;
        }
        for (int j = 0; j < neurons; j++) {
            next[j + 1] += next[j];
        }
        double[] sortedWeights = new double[weights.length > 0 ? count : 0];
        for (int set = 0; set < count; set++) {
            int place = next[members[set * size + k]]++;
            for (int i = 0; i < size; i++) {
                sortedMembers[place * size + i] = members[set * size + i];
            }
            if (weights.length > 0) {
                sortedWeights[place] = weight(set);
            }
        }
        members = sortedMembers;
        weights = sortedWeights;
    }
}
