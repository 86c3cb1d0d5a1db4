package sigmapi.engine.cpu;

import java.util.Arrays;
import java.util.List;
import sigmapi.engine.Walker;
import sigmapi.model.Patterns;

/** How fields follow from the overlaps of a state with the summands. */
sealed interface Overlaps permits PlainOverlaps, DilatedOverlaps {
    /** The fields of one state, which grow as summands are added to the weights. */
    interface Tally {
        void add(List<Panel> panels);

        double field(int neuron);
    }

    /** Starts at zero weights, and keeps x. */
    Tally tally(int[] x);

    /** The most states that are quicker together than one by one. */
    default int statesTogether() {
        return 1;
    }

    /** Adds the panels to up to {@link #statesTogether} tallies. */
    default void add(List<Panel> panels, List<Tally> tallies) {
        tallies.forEach(tally -> tally.add(panels));
    }

    /** Makes, on all cores, what walkers would otherwise race to make. */
    default void prepareWalks(List<Panel> panels, Team team) {}

    /** Keeps x. It is valid until this thread makes another, or asks for energies. */
    Walker walker(int[] x, List<Panel> panels);

    /** The energies of up to {@link #statesTogether} states. */
    default double[] energies(Patterns states, List<Panel> panels) {
        double[] energies = new double[states.count()];
        Arrays.setAll(energies, s -> walker(states.row(s), panels).energy());
        return energies;
    }

    /** Up to this share of set bits, a digit of |C| is best visited cell by cell. */
    double listedShare();
}
