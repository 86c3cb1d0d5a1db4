package sigmapi.engine.reference;

import sigmapi.engine.Engine;
import sigmapi.engine.Lesson;
import sigmapi.engine.Provider;
import sigmapi.model.Network;

/** The reference backend. */
public final class ReferenceProvider implements Provider {
    @Override
    public Engine weightsForm(Network network, Lesson lesson) {
        return new ReferenceWeights(network, lesson);
    }

    @Override
    public Engine overlapForm(Network network, Lesson lesson) {
        return new ReferenceSums(network, lesson);
    }
}
