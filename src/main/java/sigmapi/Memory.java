package sigmapi;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import sigmapi.engine.Engine;
import sigmapi.engine.Lesson;
import sigmapi.engine.Settled;
import sigmapi.model.BadInputException;
import sigmapi.model.Model;
import sigmapi.model.Patterns;

/**
 * A model that is loaded on a backend and ready to recall. It may be shared among threads. Close it to free its
 * memory on the device.
 */
public final class Memory implements AutoCloseable {
    private static final int USUAL_PROBES = 100;
    private static final int FIELDS_AT_ONCE = 1 << 22;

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
                .open(model.network(), Lesson.none(model.network()), new CostModel.Job(0, probes));
        return new Memory(placed.engine(), placed.placement(), model);
    }

    /** The model, for saving. Its weights are a view that is valid until this memory is closed. */
    public Model model() {
        return model;
    }

    public Placement placement() {
        return placement;
    }

    /** The bytes that the network takes on its backend. */
    public long bytes() {
        return engine.bytes();
    }

    /** Lets each probe settle by cyclic recall. */
    public synchronized List<Recall> recall(Patterns probes) {
        Settled settled = engine(probes).recall(probes);
        List<Recall> recalls = new ArrayList<>();
        for (int p = 0; p < probes.count(); p++) {
            Settled.Walk walk = settled.walks().get(p);
            int match = stored.find(PatternIndex.words(settled.states(), p));
            recalls.add(new Recall(
                    settled.states().slice(p, p + 1),
                    walk.sweeps(),
                    walk.flips(),
                    walk.energy() + 0.0, // the sum turns -0 into 0
                    match == PatternIndex.ABSENT ? OptionalInt.empty() : OptionalInt.of(match)));
        }
        return recalls;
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
        int page = Math.max(1, FIELDS_AT_ONCE / states.neurons());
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
