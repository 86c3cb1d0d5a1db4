package sigmapi.engine.cpu;

import java.util.List;
import sigmapi.model.Width;

/** The weights of the sets of one size, which start at zero. */
sealed interface Layer permits CompleteLayer, ListedLayer {
    /** Keeps the fields right as neurons flip. Several threads may use one at once. */
    @FunctionalInterface
    interface Coupling {
        /** Adds to the other neurons' fields what they gain when y_j moves by {@code change}. Here y[j] is 1. */
        void spread(int j, double change, double[] y, double[] fields);

        /** This, or a quicker one that a batch of this many probes repays making. */
        default Coupling forBatch(int probes) {
            return this;
        }
    }

    long count();

    /** The parts of a pass, which may run in any order and at once. */
    List<Pass.Chore> chores();

    /** Roughly how long a pass takes on one core. */
    double nanos();

    /** Valid until the weights change. */
    Coupling coupling();

    /** The largest magnitude of a weight. */
    double peak();

    /** Copies {@code count} weights, from the index {@code from} on, to {@code into} at {@code at}. */
    void read(long from, int count, double[] into, int at);

    /** The reverse of {@link #read}, for weights that are still zero. */
    void write(long from, int count, double[] values, int at);

    /** Makes room for weights of this width. */
    void widen(Width width);
}
