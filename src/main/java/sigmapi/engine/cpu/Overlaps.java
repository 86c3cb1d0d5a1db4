package sigmapi.engine.cpu;

import java.util.List;
import sigmapi.engine.Walker;

/** How fields follow from the overlaps of a state with the summands. */
sealed interface Overlaps permits PlainOverlaps, DilatedOverlaps {
    /** The fields of one state, which grow as summands are added to the weights. */
    interface Tally {
        void add(List<Panel> panels);

        double field(int neuron);
    }

    /** Starts at zero weights, and keeps x. */
    Tally tally(int[] x);

    /** Keeps x. It is valid until this thread makes another. */
    Walker walker(int[] x, List<Panel> panels);

    default double energy(int[] x, List<Panel> panels) {
        return walker(x, panels).energy();
    }

    /** Up to this share of set bits, a digit of |C| is best visited cell by cell. */
    double listedShare();
}
