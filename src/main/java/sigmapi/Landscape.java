package sigmapi;

import sigmapi.engine.Course;
import sigmapi.engine.Engine;
import sigmapi.engine.Lesson;
import sigmapi.engine.Settled;
import sigmapi.model.Network;
import sigmapi.model.Patterns;

/**
 * A network that is loaded on a backend for the sake of its energy, with no stored patterns. Searches such as {@code
 * sigmapi.minimize.Minimizer} move their states through it, one call at a time. It is internal like the engines.
 */
public final class Landscape implements AutoCloseable {
    /** A search that keeps the processor busy for longer than this repays starting CUDA. */
    private static final double CUDA_PAYS_SECONDS = 0.9;

    private final Engine engine;
    private final Placement placement;

    /** Loads the network. {@code AUTO} chooses for a search that would take about this long on the processor. */
    public Landscape(Network network, Backend backend, double cpuSeconds) {
        Planner.Placed placed = new Planner(backend, Form.WEIGHTS)
                .open(
                        network,
                        Lesson.none(network),
                        (where, form) -> where == Backend.CUDA ? CUDA_PAYS_SECONDS : cpuSeconds);
        this.engine = placed.engine();
        this.placement = placed.placement();
    }

    public Placement placement() {
        return placement;
    }

    /** Takes each state through the course. */
    public Settled move(Patterns states, Course course) {
        return engine.recall(states, course);
    }

    @Override
    public void close() {
        engine.close();
    }
}
