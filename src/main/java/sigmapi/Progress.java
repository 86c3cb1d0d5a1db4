package sigmapi;

import java.nio.IntBuffer;
import sigmapi.model.PatternNames;

/**
 * The latest steps of a training.
 *
 * @param steps all steps so far, these included
 * @param patterns t: step k, counted from 0, presents pattern k % t
 * @param wrong the wrong neurons of each of the latest steps, read-only
 * @param names the numbers of the t patterns among those given
 */
public record Progress(long steps, int patterns, IntBuffer wrong, PatternNames names) {
    /** The first of the latest steps, counted from 0. */
    public long firstStep() {
        return steps - wrong.limit();
    }
}
