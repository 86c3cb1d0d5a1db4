package sigmapi.study.run;

import sigmapi.model.BadInputException;
import sigmapi.study.Trial;

/** One of {@code parts} shares of a study's trials, counted from 1. Trials are dealt in turn, to even out the work. */
public record Part(int number, int parts) {
    /** All trials. */
    public static final Part WHOLE = new Part(1, 1);

    public Part {
        if (number < 1 || number > parts) {
            throw new BadInputException("there is no part " + number + " of " + parts + ": count parts from 1");
        }
    }

    /** The part that a trial falls to. */
    public static Part of(Trial trial, int parts) {
        return new Part(trial.number() % parts + 1, parts);
    }
}
