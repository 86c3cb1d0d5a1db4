package sigmapi.study.report;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import sigmapi.study.Cell;
import sigmapi.study.Outcome;
import sigmapi.study.Sampling;
import sigmapi.text.Words;

/**
 * One thing that is read off a trial.
 *
 * @param key its name in CSV headers and file names
 * @param reading its value in one trial, or NaN if it has none there
 */
record Measure(String key, String title, Scale scale, ToDoubleBiFunction<Cell, Outcome> reading) {
    /** The values that a measure takes. */
    enum Scale {
        YES_OR_NO,
        COUNT,
        SHARE
    }

    static final Measure CONVERGED = new Measure(
            "converged",
            "converged",
            Scale.YES_OR_NO,
            (cell, outcome) -> ifKnown(cell.learner().iterates(), outcome.converged() ? 1 : 0));

    /** Of converged trials only: the others would show the epoch limit, not the rule. */
    static final Measure STEPS = new Measure(
            "steps",
            "steps",
            Scale.COUNT,
            (cell, outcome) -> ifKnown(cell.learner().iterates() && outcome.converged(), (double) outcome.steps()));

    static final Measure STABLE = new Measure(
            "stable", "stable patterns", Scale.SHARE, (cell, outcome) -> (double) outcome.stable() / cell.load());

    static final Measure UNSTABLE_BITS = new Measure(
            "unstable_bits",
            "unstable bits",
            Scale.SHARE,
            (cell, outcome) -> (double) outcome.unstableBits()
                    / cell.load()
                    / cell.grid().source().neurons());

    /** The share of probes that come back exactly, for each noise level. */
    static List<Measure> recalls(Sampling sampling) {
        return IntStream.range(0, sampling.noise().size())
                .mapToObj(level -> new Measure(
                        "recall_" + Words.number(sampling.noise().get(level)),
                        "recall at " + Words.percent(sampling.noise().get(level)),
                        Scale.SHARE,
                        (cell, outcome) -> (double) outcome.restored().get(level) / sampling.probes()))
                .toList();
    }

    Optional<Estimate> estimate(Cell cell, Collection<Outcome> outcomes) {
        double[] samples = outcomes.stream()
                .mapToDouble(outcome -> reading.applyAsDouble(cell, outcome))
                .filter(Double::isFinite)
                .toArray();
        return switch (scale) {
            case YES_OR_NO -> Estimate.proportion(samples);
            case COUNT -> Estimate.mean(samples).map(mean -> mean.map(value -> Math.max(0, value)));
            case SHARE -> Estimate.mean(samples).map(mean -> mean.map(value -> Math.min(1, Math.max(0, value))));
        };
    }

    private static double ifKnown(boolean known, double value) {
        return known ? value : Double.NaN;
    }
}
