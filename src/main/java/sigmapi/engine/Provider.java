package sigmapi.engine;

import sigmapi.model.Network;

/**
 * A backend: it opens engines. Both methods throw a {@link sigmapi.model.BadInputException} before any long work if the
 * backend cannot run here or the network does not fit.
 */
public interface Provider {
    /** An engine that holds every weight. */
    Engine weightsForm(Network network, Lesson lesson);

    /**
     * An engine that holds sums over patterns. Γ is complete, the weights are {@link sigmapi.model.Weights.Sums}, and
     * their basis ends with the lesson's patterns.
     */
    Engine overlapForm(Network network, Lesson lesson);
}
