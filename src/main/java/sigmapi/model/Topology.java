package sigmapi.model;

import java.math.BigInteger;
import java.util.List;

/**
 * Γ, the sets of neurons that have a weight. Every neuron is in some set.
 *
 * <p>Sets, and so weights, have one order everywhere: by size, and within a size colexicographically, that is by the
 * highest member, then by the next highest, and so on. A set's place in this order is its index.
 */
public sealed interface Topology permits CompleteSets, ListedSets {
    /** n, the number of neurons. */
    int neurons();

    /** The sizes that occur, rising. */
    List<Integer> sizes();

    /** The number of sets of one of the {@link #sizes}. */
    BigInteger exactCount(int size);

    /** The most sets that hold one neuron, which is the most terms that a field has. */
    double maxDegree();

    /** The mean field that a unit correction at the dilated state y makes at y: Σ_R Σ_{j∈R} Π_{k∈R∖j} y_k² / n. */
    double gain(double[] y);

    /** Visits {@code count} sets in order, from the index {@code from} on. */
    void forEach(long from, long count, Visitor visitor);

    /** Visits every set in order. */
    default void forEach(Visitor visitor) {
        forEach(0, count(), visitor);
    }

    /** The number of sets. */
    default BigInteger exactCount() {
        return sizes().stream().map(this::exactCount).reduce(BigInteger.ZERO, BigInteger::add);
    }

    /** The number of sets, or {@link Long#MAX_VALUE} if there are more. */
    default long count() {
        return Binomials.saturated(exactCount());
    }

    /** The number of sets of one of the {@link #sizes}, or {@link Long#MAX_VALUE} if there are more. */
    default long count(int size) {
        return Binomials.saturated(exactCount(size));
    }

    /** The largest size. */
    default int maxSize() {
        return sizes().get(sizes().size() - 1);
    }

    /** Receives sets. */
    @FunctionalInterface
    interface Visitor {
        /** Takes one set with its members rising. The array is reused, so neither keep nor change it. */
        void visit(long index, int[] members);
    }
}
