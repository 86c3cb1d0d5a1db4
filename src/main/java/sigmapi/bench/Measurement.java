package sigmapi.bench;

import java.util.List;
import java.util.Optional;
import sigmapi.Backend;
import sigmapi.Form;
import sigmapi.model.Topology;

/**
 * How fast one backend is in one form on one network. All times are in seconds.
 *
 * @param device the card's name, or the processor's cores
 * @param copyBandwidth the bytes a second, read plus written, of a large copy on that device
 * @param bytes the memory that the trained network takes
 * @param start the time to set up the starting weights, which is all that the Hebb rule does
 * @param steps absent for the Hebb rule
 * @param convergence present if the perceptron rule came to its end in the time allowed
 * @param recalls absent if there were no probes
 */
public record Measurement(
        Backend backend,
        Form form,
        String device,
        double copyBandwidth,
        Topology sets,
        int patterns,
        long bytes,
        double start,
        Optional<Steps> steps,
        Optional<Convergence> convergence,
        Optional<Recalls> recalls) {

    /**
     * The steps of the first epochs.
     *
     * @param count how many one run took
     * @param learning how many of those had an error
     * @param each the mean time of one
     * @param bandwidthShare the weights' bytes read and written a second, over the copy bandwidth. It is present for
     *     complete sets in the weights form, from a million weights up.
     * @param firstWrong the wrong neurons of the first few, by which another program can show that it did the same
     */
    public record Steps(
            long count, long learning, double each, Optional<Double> bandwidthShare, List<Integer> firstWrong) {}

    /**
     * The whole training.
     *
     * @param cleanStep the mean time of a step after it, when none has an error
     */
    public record Convergence(long steps, double time, double cleanStep) {}

    /**
     * One batch of probes.
     *
     * @param restored how many ended in the pattern that they were made from
     */
    public record Recalls(int probes, int restored, double each) {}

    /** The weights that the steps of the first epochs visit a second, or stand for in the overlap form. */
    public Optional<Double> weightsASecond() {
        return steps.map(timed -> sets.exactCount().doubleValue() / timed.each());
    }
}
