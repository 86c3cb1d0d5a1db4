package sigmapi.engine.cpu;

import sigmapi.engine.Engine;
import sigmapi.engine.Lesson;
import sigmapi.engine.Provider;
import sigmapi.model.Network;

/** The CPU backend. */
public final class CpuProvider implements Provider {
    @Override
    public Engine weightsForm(Network network, Lesson lesson) {
        return new WeightsEngine(network, lesson);
    }

    @Override
    public Engine overlapForm(Network network, Lesson lesson) {
        return new OverlapEngine(network, lesson);
    }
}
