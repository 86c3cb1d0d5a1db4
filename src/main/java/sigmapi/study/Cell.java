package sigmapi.study;

import sigmapi.text.Words;

/** One place in a grid. It gets a trial for each seed. */
public record Cell(Grid grid, int load, double lambda, Learner learner) {
    /** As in "alphabet-size-3, 26 patterns, lambda 1, Hebb". */
    public String label() {
        return grid.name() + ", " + load + " patterns, lambda " + Words.number(lambda) + ", " + learner.label();
    }
}
