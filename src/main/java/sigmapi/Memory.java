package sigmapi;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import sigmapi.engine.Engine;
import sigmapi.engine.Lesson;
import sigmapi.model.BadInputException;
import sigmapi.model.Model;
import sigmapi.model.Patterns;
import sigmapi.model.Probes;

/**
 * A model that is loaded on a backend and ready to recall. It may be shared among threads. Close it to free its
 * memory on the device.
 */
public final class Memory implements AutoCloseable {
    private static final int USUAL_PROBES = 100;

    private final Engine engine;
    private final Placement placement;
    private final Model model;
    private final PatternIndex stored;
    private boolean closed;

    Memory(Engine engine, Placement placement, Model model) {
        this.engine = engine;
        this.placement = placement;
        this.model = model.withWeights(engine.weights());
        this.stored = PatternIndex.of(model.patterns());
    }

    /** Loads a copy of the model wherever recall is fastest. */
    public static Memory of(Model model) {
        return of(model, Backend.AUTO, Form.AUTO, USUAL_PROBES);
    }

    /** Loads a copy of the model. {@code AUTO} chooses what is fastest for about this many probes. */
    public static Memory of(Model model, Backend backend, Form form, int probes) {
        Planner.Placed placed = new Planner(backend, form)
                .open(model.network(), Lesson.none(model.network()), CostModel.Job.recall(probes));
        return new Memory(placed.engine(), placed.placement(), model);
    }

    /** The model, for saving. Its weights are a view that is valid until this memory is closed. */
    public Model model() {
        return model;
    }

    /** The backend and form that were chosen. */
    public Placement placement() {
        return placement;
    }

    /** The bytes that the network takes on its backend. */
    public long bytes() {
        return engine.bytes();
    }

    /** Lets each probe settle by cyclic recall. */
    public List<Recall> recall(Patterns probes) {
        return recall(Probes.of(probes), Dynamics.CYCLIC);
    }

    /** Lets each probe move by the given dynamics. With one seed, plain networks agree on every backend and form. */
    public List<Recall> recall(Probes probes, Dynamics dynamics) {
        return travel(probes, dynamics).parallelStream().map(this::identify).toList();
    }

    private synchronized List<Journey> travel(Probes probes, Dynamics dynamics) {
        Patterns start = probes.start(dynamics.seed());
        return Journey.run(engine(start), model.network(), start, dynamics.course(probes), dynamics);
    }

    private Recall identify(Journey way) {
        int inverse = stored.find(PatternIndex.inverseWords(way.state, 0));
        return new Recall(
                way.state,
                way.sweeps,
                way.flips,
                way.energy + 0.0, // the sum turns -0 into 0
                way.period,
                nearest(way.state),
                inverse == PatternIndex.ABSENT ? OptionalInt.empty() : OptionalInt.of(inverse),
                way.trace);
    }

    private Optional<Recall.Nearest> nearest(Patterns state) {
        int nearest = stored.find(state.packed(0));
        int least = nearest == PatternIndex.ABSENT ? Integer.MAX_VALUE : 0;
        for (int p = 0; least > 1 && p < model.patterns().count(); p++) {
            int distance = model.patterns().distance(p, state, 0);
            nearest = distance < least ? p : nearest;
            least = Math.min(least, distance);
        }
        return nearest == PatternIndex.ABSENT ? Optional.empty() : Optional.of(new Recall.Nearest(nearest, least));
    }

    /** The field A_j of every neuron, as [state][neuron]. */
    public synchronized double[][] fields(Patterns states) {
        return engine(states).fields(states);
    }

    /** The energy of each state. */
    public synchronized double[] energies(Patterns states) {
        return engine(states).energies(states);
    }

    /** For each state, the number of neurons whose field does not hold them. A stable state has none. */
    public int[] unstableNeurons(Patterns states) {
        int[] unstable = new int[states.count()];
        int page = Engine.statesAtOnce(states.neurons());
        for (int from = 0; from < unstable.length; from += page) {
            double[][] fields = fields(states.slice(from, Math.min(unstable.length, from + page)));
            for (int p = 0; p < fields.length; p++) {
                for (int j = 0; j < states.neurons(); j++) {
                    unstable[from + p] += model.network().sign(fields[p][j]) == states.get(from + p, j) ? 0 : 1;
                }
            }
        }
        return unstable;
    }

    @Override
    public synchronized void close() {
        closed = true;
        engine.close();
    }

    private Engine engine(Patterns states) {
        if (closed) {
            throw new IllegalStateException("this memory is closed");
        }
        int neurons = model.network().neurons();
        if (states.neurons() != neurons) {
            throw new BadInputException("the probes have " + states.neurons() + " neurons, but the model has " + neurons
                    + ": give probes of the model's length");
        }
        return engine;
    }
}
