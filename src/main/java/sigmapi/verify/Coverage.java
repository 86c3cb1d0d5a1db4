package sigmapi.verify;

import java.util.List;

/**
 * How much of a training was checked, and how.
 *
 * @param sideBySide whether the reference ran from the same start
 * @param referenceSteps the first steps, which it took too
 * @param allWeights whether every weight was compared in those steps
 * @param sampledSteps the later steps that were checked against the equations from the backend's own state
 * @param sampledNeurons the fields worked out at each sampled step and at the end, or 0 if nothing was sampled
 * @param sampledSets the weights that were followed wherever not all were, or 0 if all always were
 * @param probes the probes recalled, all of which had to end in a fixed point
 * @param retracedProbes those whose way was also followed flip by flip
 * @param recallModes the other kinds of recall in which the way of a probe was followed
 */
public record Coverage(
        boolean sideBySide,
        long referenceSteps,
        boolean allWeights,
        int sampledSteps,
        int sampledNeurons,
        int sampledSets,
        int probes,
        int retracedProbes,
        List<String> recallModes) {}
