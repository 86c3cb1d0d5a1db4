package sigmapi.study;

import java.util.List;

/**
 * What one trial found. All are counts, so that nothing depends on rounding or on the order of the trials.
 *
 * @param converged whether the rule came to its own end with no pattern left out for a conflict
 * @param stable the stable patterns
 * @param unstableBits the neurons, over all patterns, whose field does not hold them
 * @param restored the probes that came back exactly, at each noise level
 */
public record Outcome(boolean converged, long steps, int stable, long unstableBits, List<Integer> restored) {
    public Outcome {
        restored = List.copyOf(restored);
    }
}
