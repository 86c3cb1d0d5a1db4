package sigmapi;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import sigmapi.model.Patterns;

/**
 * Where one probe ended.
 *
 * @param state the final state, as a list of one pattern. In a cycle it is the first state that came up twice.
 * @param sweeps the sweeps that changed something
 * @param flips the changes of single neurons
 * @param period the length of the cycle: 1 at a fixed point, and 0 if the sweep limit came first
 * @param nearest the first of the nearest stored patterns, if the model has any
 * @param inverseOf the first stored pattern whose inverse the state is
 * @param trace the start and then every sweep, if the dynamics asked for it
 */
public record Recall(
        Patterns state,
        int sweeps,
        long flips,
        double energy,
        int period,
        Optional<Nearest> nearest,
        OptionalInt inverseOf,
        List<Moment> trace) {

    /** Why recall ended. */
    public enum Stop {
        FIXED_POINT,
        CYCLE,
        LIMIT
    }

    /** What the final state is. */
    public enum Kind {
        STORED,
        INVERSE,
        SPURIOUS
    }

    /** A stored pattern, counted from 0, and the number of neurons in which the state differs from it. */
    public record Nearest(int pattern, int distance) {}

    /** The flips of one sweep, and the energy after it. */
    public record Moment(long flips, double energy) {}

    public Recall {
        trace = List.copyOf(trace);
    }

    /** The final states of one or more recalls, in order. */
    public static Patterns states(List<Recall> recalls) {
        Patterns.Builder states = new Patterns.Builder(recalls.get(0).state().neurons());
        recalls.forEach(recall -> states.addAll(recall.state()));
        return states.build();
    }

    public Stop stop() {
        return switch (period) {
            case 0 -> Stop.LIMIT;
            case 1 -> Stop.FIXED_POINT;
            default -> Stop.CYCLE;
        };
    }

    public Kind kind() {
        if (match().isPresent()) {
            return Kind.STORED;
        }
        return inverseOf.isPresent() ? Kind.INVERSE : Kind.SPURIOUS;
    }

    /** Whether recall ended in a stored pattern. One that a cycle only passes through is no answer. */
    public boolean reachedStored() {
        return match().isPresent() && stop() != Stop.CYCLE;
    }

    /** The first stored pattern that the state equals, counted from 0. */
    public OptionalInt match() {
        return nearest.filter(near -> near.distance() == 0).stream()
                .mapToInt(Nearest::pattern)
                .findFirst();
    }
}
