package sigmapi.minimize;

import java.time.Duration;
import java.util.Optional;
import sigmapi.Placement;
import sigmapi.model.Patterns;

/**
 * The best state that a search found. No single flip improves it, but nothing proves that it is the best of all.
 *
 * @param state a list of one pattern
 * @param value the state's {@link sigmapi.model.Problem#value value}, worked out from the problem's own terms
 * @param replicas the replicas of the largest annealing
 * @param sweeps the warm sweeps that each of them took
 * @param searchTime the whole search, without turning the problem into weights and starting the backend
 * @param foundAfter the search time until a state this good came up
 * @param reachedTarget present if there was a target
 */
public record Solution(
        Patterns state,
        double value,
        int replicas,
        long sweeps,
        Duration searchTime,
        Duration foundAfter,
        Optional<Boolean> reachedTarget,
        Placement placement) {}
