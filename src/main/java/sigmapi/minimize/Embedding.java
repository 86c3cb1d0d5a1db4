package sigmapi.minimize;

import java.util.Arrays;
import java.util.BitSet;
import sigmapi.model.Dilation;
import sigmapi.model.ListedSets;
import sigmapi.model.Network;
import sigmapi.model.Numbers;
import sigmapi.model.Patterns;
import sigmapi.model.Problem;
import sigmapi.model.Weights;

/**
 * A network whose energy falls as a problem's value improves. Its weights are whole, so every backend takes the same
 * way through it. It has a neuron for each variable that is in some term.
 */
final class Embedding {
    /** Fields and energies up to this are exact in doubles, with room for the rounding of the weights. */
    private static final int EXACT_BITS = 51;

    private final Problem problem;
    /** The variable of each neuron, rising. */
    private final int[] variables;

    private final Network network;

    Embedding(Problem problem) {
        this.problem = problem;
        BitSet used = new BitSet();
        problem.forEachTerm((members, coefficient) -> Arrays.stream(members).forEach(used::set));
        this.variables = used.isEmpty() ? new int[1] : used.stream().toArray();
        ListedSets.Builder sets = new ListedSets.Builder(variables.length);
        if (used.isEmpty()) {
            sets.add(new int[1], 0);
        }
        problem.forEachTerm((members, coefficient) -> add(sets, members, coefficient));
        ListedSets.Weighted weighted = sets.build();
        this.network = new Network(
                weighted.sets(), Dilation.plain(variables.length), 0, new Weights.Explicit(whole(weighted)));
    }

    Network network() {
        return network;
    }

    /** The problem's state at a state of the network. Variables in no term are -1. */
    Patterns state(Patterns neurons) {
        int[] state = new int[problem.variables()];
        for (int j = 0; j < variables.length; j++) {
            state[variables[j]] = neurons.get(0, j);
        }
        return Patterns.of(state);
    }

    /** With z = (1 + x) / 2, four times a QUBO's term is 2q x, or q (x + x' + x x'), and a constant. */
    private void add(ListedSets.Builder sets, int[] members, double coefficient) {
        Arrays.setAll(members, k -> Arrays.binarySearch(variables, members[k]));
        if (problem.kind() == Problem.Kind.QUBO) {
            for (int member : members) {
                sets.add(new int[] {member}, -coefficient);
            }
        }
        sets.add(members, problem.kind() == Problem.Kind.ENERGY ? coefficient : -coefficient);
    }

    /** Scales the weights by a power of two: the least that makes them whole, or else the most that stays exact. */
    private static Numbers whole(ListedSets.Weighted weighted) {
        double[] weights = weighted.weights().toArray();
        double total = Arrays.stream(weights).map(Math::abs).sum();
        double reach =
                Math.max(total, weighted.weights().peak() * weighted.sets().maxDegree());
        int power = EXACT_BITS - 1 - Math.getExponent(reach);
        long[] scaled = Arrays.stream(weights)
                .mapToLong(weight -> (long) Math.rint(Math.scalb(weight, power)))
                .toArray();
        int spare = Long.numberOfTrailingZeros(Arrays.stream(scaled).reduce(0, (one, other) -> one | other));
        return Numbers.of(Arrays.stream(scaled)
                .mapToDouble(weight -> (double) (weight >> spare))
                .toArray());
    }
}
