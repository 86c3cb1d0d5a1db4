package sigmapi.engine;

import java.util.List;
import sigmapi.model.Patterns;

/** Where a batch of probes came to rest, and how each got there. */
public record Settled(Patterns states, List<Walk> walks) {
    /**
     * One probe's way.
     *
     * @param sweeps the sweeps that changed something
     * @param flips the changes of single neurons
     * @param resting whether it ended with a cold sweep that changed nothing
     */
    public record Walk(int sweeps, long flips, boolean resting, double energy) {}
}
