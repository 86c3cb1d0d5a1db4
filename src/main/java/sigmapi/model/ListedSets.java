package sigmapi.model;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Sets given one by one, or drawn at random. Sizes may be mixed. */
public final class ListedSets implements Topology {
    private final int neurons;
    private final List<SetGroup> groups;
    private final int maxDegree;

    /** Takes one group for each size, by rising size. {@link Builder} takes sets in any order. */
    public ListedSets(int neurons, List<SetGroup> groups) {
        this.neurons = neurons;
        this.groups = List.copyOf(groups);
        int[] degrees = new int[neurons];
        int previous = 0;
        for (SetGroup group : groups) {
            if (group.size() <= previous) {
                throw new BadInputException("sets of size " + group.size() + " follow those of size " + previous);
            }
            previous = group.size();
            requireNeuron(group.member(group.count() - 1, group.size() - 1), neurons);
            for (int set = 0; set < group.count(); set++) {
                for (int k = 0; k < group.size(); k++) {
                    degrees[group.member(set, k)]++;
                }
            }
        }
        for (int j = 0; j < neurons; j++) {
            if (degrees[j] == 0) {
                throw new BadInputException("neuron " + (j + 1) + " is in no set: add a set that holds it");
            }
        }
        this.maxDegree = Arrays.stream(degrees).max().orElseThrow();
    }

    /** The given sets. */
    public static ListedSets of(int neurons, int[]... sets) {
        Builder builder = new Builder(neurons);
        for (int[] set : sets) {
            builder.add(set, 0);
        }
        return builder.build().sets();
    }

    /** {@code count} distinct sets drawn from {@code all}, such that every neuron is in one. */
    public static ListedSets random(CompleteSets all, long count, long seed) {
        return RandomSets.draw(all, count, seed);
    }

    /** The sets of each size, by rising size. */
    public List<SetGroup> groups() {
        return groups;
    }

    @Override
    public int neurons() {
        return neurons;
    }

    @Override
    public List<Integer> sizes() {
        return groups.stream().map(SetGroup::size).toList();
    }

    @Override
    public BigInteger exactCount(int size) {
        return BigInteger.valueOf(groups.get(sizes().indexOf(size)).count());
    }

    @Override
    public double maxDegree() {
        return maxDegree;
    }

    @Override
    public double gain(double[] y) {
        double sum = 0;
        for (SetGroup group : groups) {
            for (int set = 0; set < group.count(); set++) {
                double all = 1;
                double allButOne = 0;
                for (int k = 0; k < group.size(); k++) {
                    double value = y[group.member(set, k)];
                    allButOne = allButOne * value * value + all;
                    all *= value * value;
                }
                sum += allButOne;
            }
        }
        return sum / neurons;
    }

    @Override
    public void forEach(long from, long count, Visitor visitor) {
        long start = 0;
        for (SetGroup group : groups) {
            int[] members = new int[group.size()];
            long end = Math.min(start + group.count(), from + count);
            for (long index = Math.max(from, start); index < end; index++) {
                for (int k = 0; k < members.length; k++) {
                    members[k] = group.member((int) (index - start), k);
                }
                visitor.visit(index, members);
            }
            start += group.count();
        }
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ListedSets that && neurons == that.neurons && groups.equals(that.groups);
    }

    @Override
    public int hashCode() {
        return 31 * neurons + groups.hashCode();
    }

    private static void requireNeuron(int member, int neurons) {
        if (member < 0 || member >= neurons) {
            throw new BadInputException("there is no neuron " + (member + 1L) + ": use 1 to " + neurons);
        }
    }

    /** Listed sets with a weight for each, in the sets' order. */
    public record Weighted(ListedSets sets, Numbers weights) {}

    /** Collects sets in any order. A repeated set counts once, and its weights add up. */
    public static final class Builder {
        private final int neurons;
        private final SortedMap<Integer, SetPile> piles = new TreeMap<>();

        public Builder(int neurons) {
            this.neurons = neurons;
        }

        public Builder add(int[] members, double weight) {
            int[] rising = checked(members, weight, neurons);
            piles.computeIfAbsent(rising.length, size -> new SetPile(neurons, size, 0))
                    .add(rising, weight);
            return this;
        }

        /** The members in rising order, if they and the weight are valid. */
        static int[] checked(int[] members, double weight, int neurons) {
            int[] rising = members.clone();
            Arrays.sort(rising);
            if (rising.length == 0) {
                throw new BadInputException("a set is empty: give it at least one neuron");
            }
            for (int k = 0; k < rising.length; k++) {
                requireNeuron(rising[k], neurons);
                if (k > 0 && rising[k] == rising[k - 1]) {
                    throw new BadInputException("the set " + SetGroup.describe(members) + " repeats neuron "
                            + (rising[k] + 1) + ": name each member once");
                }
            }
            if (!Double.isFinite(weight)) {
                throw new BadInputException(
                        "the set " + SetGroup.describe(members) + " weighs " + weight + ": give a finite weight");
            }
            return rising;
        }

        public Weighted build() {
            List<SetGroup> groups = new ArrayList<>();
            piles.values().forEach(pile -> groups.add(pile.sort()));
            ListedSets sets = new ListedSets(neurons, groups);
            double[] weights = new double[Math.toIntExact(sets.count())];
            int index = 0;
            for (SetPile pile : piles.values()) {
                for (int set = 0; set < pile.count(); set++) {
                    weights[index++] = pile.weight(set);
                }
            }
            return new Weighted(sets, Numbers.of(weights));
        }
    }
}
