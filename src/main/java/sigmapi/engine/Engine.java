package sigmapi.engine;

import sigmapi.model.Patterns;
import sigmapi.model.Weights;

/**
 * One network, held by one backend in one form. An engine is opened on a {@link sigmapi.model.Network}, whose weights
 * it copies, and on the {@link Lesson} that it may be asked to learn. Opening a weights-form engine on {@link
 * Weights.Sums} works the sums out, which is how the Hebb rule runs.
 *
 * <p>For exact networks all engines give identical results. For others an engine repeats bit for bit on one machine,
 * and engines agree within rounding. Callers make one call at a time, from any thread. Engines split batches that are
 * too large for them.
 */
public interface Engine extends AutoCloseable {
    /**
     * Takes perceptron steps on the lesson's patterns {@code first}, {@code first + 1} and so on, wrapping around.
     *
     * @return the number of wrong neurons in each step taken: at least one step, and at most {@code steps}
     * @throws sigmapi.model.NoRoomException if the next step needs wider numbers that do not fit. No step has then been
     *     taken, and the engine still works.
     */
    int[] learn(int first, int steps);

    /** The fields of each state, as [state][neuron]. */
    double[][] fields(Patterns states);

    /** How many states to pass to {@link #fields} at once, so that the answer takes at most 32 MB of heap. */
    static int statesAtOnce(int neurons) {
        return Math.max(1, Math.min(1 << 12, (1 << 22) / neurons));
    }

    /** The energy of each state. */
    double[] energies(Patterns states);

    /** Takes each probe through the course. */
    Settled recall(Patterns probes, Course course);

    /** Runs plain cyclic recall from each probe. */
    default Settled recall(Patterns probes) {
        return recall(probes, Course.CYCLIC);
    }

    /** A view of the weights, valid until the next step. */
    Weights weights();

    /** The bytes of memory that the network takes here. */
    long bytes();

    /** Frees what the engine holds. Closing twice is harmless. */
    @Override
    void close();
}
