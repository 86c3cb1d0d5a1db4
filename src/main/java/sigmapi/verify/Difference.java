package sigmapi.verify;

import sigmapi.text.Words;

/**
 * The first value that was not what the equations give.
 *
 * @param firstStep the first of the steps that lead to it, counted from 1. It is 0 for the starting weights.
 * @param lastStep the last of them. It is later than the first only if no single step shows the difference.
 * @param what the quantity and its place, as in "the weight of {1, 2, 5}"
 */
public record Difference(long firstStep, long lastStep, String what, double found, double expected) {
    @Override
    public String toString() {
        String steps = firstStep == lastStep ? "step " + firstStep : "steps " + firstStep + " to " + lastStep;
        return (lastStep == 0 ? "at the start" : steps) + ": " + what + " is " + Words.number(found) + ", not "
                + Words.number(expected);
    }
}
