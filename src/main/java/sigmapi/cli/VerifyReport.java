package sigmapi.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sigmapi.Training;
import sigmapi.text.Words;
import sigmapi.verify.Coverage;
import sigmapi.verify.Difference;
import sigmapi.verify.Timing;
import sigmapi.verify.Verdict;

/** A verdict, in words and as JSON. */
record VerifyReport(Verdict verdict) {
    /** The fields of --json. */
    public record Summary(boolean agrees, String backend, String device, List<Checked> forms, List<String> notes) {}

    /** Those of one form. */
    public record Checked(
            String form,
            long steps,
            boolean converged,
            Coverage coverage,
            @Nullable Timed timing,
            @Nullable Timed referenceTiming,
            @Nullable Difference difference) {}

    /** Those of one timing. */
    public record Timed(double startSeconds, double learningSeconds, long steps) {
        private static Timed of(Timing timing) {
            return new Timed(Words.seconds(timing.start()), Words.seconds(timing.learning()), timing.steps());
        }
    }

    int status() {
        return verdict.agrees() ? Exit.DONE : Exit.DIFFERENCE;
    }

    Summary summary() {
        List<Checked> forms = verdict.checks().stream()
                .map(check -> new Checked(
                        check.form().toString(),
                        check.steps(),
                        check.outcome() == Training.Outcome.CONVERGED,
                        check.coverage(),
                        check.timing().map(Timed::of).orElse(null),
                        check.reference().map(Timed::of).orElse(null),
                        check.difference().orElse(null)))
                .toList();
        return new Summary(verdict.agrees(), verdict.backend().toString(), verdict.device(), forms, verdict.notes());
    }

    List<String> lines() {
        List<String> lines = new ArrayList<>();
        for (Verdict.Check check : verdict.checks()) {
            String subject = verdict.backend() + " (" + verdict.device() + "), " + check.form() + " form";
            if (check.difference().isPresent()) {
                lines.add(subject + ": DIFFERS from the reference");
                lines.add("  " + check.difference().get());
            } else {
                lines.add(subject + ": agrees with the reference");
                lines.add("  training   " + training(check));
                lines.addAll(coverage(check));
                check.timing()
                        .ifPresent(timing -> lines.add("  time       " + time(timing) + " on " + verdict.backend()));
                check.reference().ifPresent(timing -> lines.add("             " + time(timing) + " on the reference"));
            }
        }
        return lines;
    }

    private static String training(Verdict.Check check) {
        String steps = Words.count(check.steps(), "step");
        return switch (check.outcome()) {
            case CONVERGED -> check.steps() == 0 ? "in one go, with no steps" : steps + ", to convergence";
            case EPOCH_LIMIT -> steps + ", to the epoch limit";
            case CANCELLED -> steps + ", until the time was up (--seconds gives more)";
            case OUT_OF_ROOM -> steps + ", until the weights had no more room";
        };
    }

    private static List<String> coverage(Verdict.Check check) {
        Coverage coverage = check.coverage();
        String sets = Words.count(coverage.sampledSets(), "sampled weight");
        List<String> lines = new ArrayList<>();
        if (coverage.sideBySide()) {
            String steps = coverage.referenceSteps() == check.steps()
                    ? "throughout"
                    : "over the first " + Words.count(coverage.referenceSteps(), "step");
            lines.add("  compared   errors, fields, energies and " + (coverage.allWeights() ? "all weights" : sets)
                    + " " + steps);
        }
        if (coverage.sampledNeurons() > 0) {
            lines.add("  sampled    " + Words.count(coverage.sampledSteps(), "step") + " and the end, with "
                    + Words.count(coverage.sampledNeurons(), "field") + " and " + sets
                    + " each, as the reference would take too long");
        }
        lines.add("  recall     " + Words.count(coverage.probes(), "probe") + ", " + coverage.retracedProbes()
                + " of them retraced flip by flip from "
                + (coverage.sampledNeurons() > 0 ? "the backend's own fields" : "the reference's fields"));
        if (!coverage.recallModes().isEmpty()) {
            lines.add("  modes      " + String.join(", ", coverage.recallModes()));
        }
        return lines;
    }

    private static String time(Timing timing) {
        return timing.steps() == 0
                ? Words.time(Words.seconds(timing.start()))
                : Words.time(Words.seconds(timing.learning()) / (double) timing.steps()) + " a step";
    }
}
