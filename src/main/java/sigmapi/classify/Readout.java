package sigmapi.classify;

/** How a label is read from the network while the inputs are held fixed. */
public enum Readout {
    /**
     * Tries every code on the outputs and takes the one of lowest energy. The confidence is its lead over the next, as
     * a share of the median lead on stored patterns.
     */
    ENERGY,
    /**
     * Lets the outputs settle from seeded random values and takes the nearest code. The confidence is its lead over the
     * next, as a share of the distance between the two.
     */
    RECALL
}
