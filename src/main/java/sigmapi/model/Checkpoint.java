package sigmapi.model;

/**
 * A training between two steps, with all that it needs to go on as if it had never stopped.
 *
 * @param model the weights so far, with the steps taken in its provenance
 * @param cleanSteps how many of the latest steps in a row had no error, which is what the stop rule counts
 * @param startDigest tells apart the starting weights, which the model no longer shows
 * @param stepDigest the wrong neurons of all steps so far, {@link #digest folded} from 0, to recognise a log by
 */
public record Checkpoint(Model model, int cleanSteps, long startDigest, long stepDigest) {
    public Checkpoint {
        long steps = model.provenance().steps();
        if (cleanSteps < 0 || cleanSteps > Math.min(steps, model.patterns().count())) {
            throw new BadInputException(
                    cleanSteps + " clean steps do not fit " + steps + " steps on " + model.patterns());
        }
    }

    /** The steps taken, clean ones included. */
    public long steps() {
        return model.provenance().steps();
    }

    /** Folds one more value into a digest. Files hold such digests, so this never changes. */
    public static long digest(long before, long value) {
        return Long.rotateLeft((before + value + 1) * 0x9E3779B97F4A7C15L, 29);
    }
}
