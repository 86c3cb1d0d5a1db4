package sigmapi.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sigmapi.Conflict;
import sigmapi.Placement;
import sigmapi.Plateau;
import sigmapi.Training;
import sigmapi.model.CompleteSets;
import sigmapi.model.LabelCodes;
import sigmapi.model.Model;
import sigmapi.model.Rule;
import sigmapi.model.Topology;
import sigmapi.text.Words;

/** What `train` says at its end. */
record TrainReport(Training training, Path output, Optional<Long> resumedFrom) {
    private static final int NAMED_CONFLICTS = 20;

    /** The fields of --json. */
    public record Summary(
            boolean converged,
            long steps,
            long epochs,
            int neurons,
            int patterns,
            int stable,
            List<Integer> dropped,
            String backend,
            String form,
            double seconds,
            @Nullable Long resumedFrom) {}

    Summary summary() {
        Placement placement = training.memory().placement();
        return new Summary(
                training.converged(),
                training.steps(),
                training.epochs(),
                model().network().neurons(),
                model().patterns().count(),
                training.stable(),
                training.dropped().stream().map(pair -> pair.later() + 1).toList(),
                placement.backend().toString(),
                placement.form().toString(),
                Words.seconds(training.time()),
                resumedFrom.orElse(null));
    }

    /** A model with labels is judged by its accuracy, so it may well use up its epochs. */
    boolean succeeded() {
        return training.converged()
                || (model().labels().isPresent() && training.outcome() == Training.Outcome.EPOCH_LIMIT);
    }

    /** What belongs on standard error, with or without --json. */
    List<String> notes() {
        List<String> notes = new ArrayList<>();
        List<Conflict> dropped = training.dropped();
        dropped.stream()
                .limit(NAMED_CONFLICTS)
                .forEach(pair -> notes.add("Left out pattern " + (pair.later() + 1) + ": " + pair + "."));
        if (dropped.size() > NAMED_CONFLICTS) {
            notes.add("Left out " + Words.count(dropped.size(), "pattern")
                    + " in all; `sigmapi info --json` lists them.");
        }
        model().labels().flatMap(TrainReport::caseNote).ifPresent(notes::add);
        training.limit().ifPresent(limit -> notes.add("Stopped early: " + limit));
        return notes;
    }

    List<String> lines() {
        Summary summary = summary();
        String effort = rule() != Rule.PERCEPTRON
                ? "The " + rule().title() + " rule took "
                : Words.count(summary.epochs(), "epoch") + " (" + Words.count(summary.steps(), "step") + ") took ";
        List<String> lines = new ArrayList<>();
        lines.add("Saved " + output + ": " + Words.count(summary.neurons(), "neuron") + ", "
                + Phrases.sets(model().network().topology()) + ".");
        resumedFrom.ifPresent(
                step -> lines.add("Resumed after step " + Words.grouped(step) + "; the time counts from there."));
        lines.add(effort + Words.time(summary.seconds()) + " on " + summary.backend() + ", in the " + summary.form()
                + " form.");
        if (model().labels().isPresent()) {
            lines.add("It learnt " + Phrases.labels(model().labels().orElseThrow()) + " from "
                    + Words.count(summary.patterns(), "pattern") + ". Test it on others with `sigmapi classify`.");
            return lines;
        }
        lines.add(Words.grouped(summary.stable()) + " of " + Words.count(summary.patterns(), "pattern")
                + (summary.stable() == 1 || summary.patterns() == 1 ? " is" : " are") + " stable.");
        if (rule().isPairwise() && summary.stable() < summary.patterns()) {
            lines.add("The " + rule().title()
                    + " rule cannot hold them all. Try --rule perceptron, which also takes larger sets.");
        } else if (rule() == Rule.HEBB && summary.stable() < summary.patterns()) {
            lines.add("The Hebb rule holds few patterns, above all similar ones. Try --rule perceptron, " + remedies());
        } else if (training.outcome() == Training.Outcome.EPOCH_LIMIT) {
            lines.add(epochLimit(summary.stable() == summary.patterns()));
        }
        return lines;
    }

    /** What to say while training, when the errors no longer fall. */
    static String stalled(Plateau.Stall stall, TrainOptions options) {
        return "The errors have stopped falling by epoch " + Words.grouped(stall.epoch()) + ", at about "
                + Words.count((long) Math.ceil(stall.wrong()), "wrong neuron")
                + " an epoch, so this run may never converge. Try "
                + (options.margin != null && options.margin > 0 ? "a smaller --margin, " : "")
                + (options.lambda == 0 ? "--lambda 1, " : "")
                + "a higher --order or fewer patterns.";
    }

    /** A and a may well be two labels, but Cat and cat are mostly a slip. */
    private static Optional<String> caseNote(LabelCodes labels) {
        Map<String, String> firsts = new HashMap<>();
        for (String name : labels.names()) {
            String twin = firsts.putIfAbsent(name.toLowerCase(Locale.ROOT), name);
            if (twin != null) {
                return Optional.of("Note: \"" + twin + "\" and \"" + name
                        + "\" count as two labels. If they are one, spell them alike.");
            }
        }
        return Optional.empty();
    }

    private String epochLimit(boolean allStable) {
        double margin = model().provenance().margin();
        String more = "more epochs (--max-epochs " + 4L * model().provenance().maxEpochs() + ")";
        if (allStable) {
            return margin > 0
                    ? "The epoch limit came before all had the margin. Try " + more + " or a smaller --margin."
                    : "The epoch limit came before a whole pass without errors. Try " + more + ".";
        }
        return "The epoch limit came while there were still errors. Try " + more + ", "
                + (margin > 0 ? "a smaller --margin, " : "") + remedies();
    }

    private String remedies() {
        Topology sets = model().network().topology();
        String larger = sets instanceof CompleteSets
                ? "a higher order (--order " + sets.maxSize() + ")"
                : "more or larger sets";
        return model().network().dilation().isPlain()
                ? "dilation (--lambda 1) or " + larger + "."
                : "or " + larger + ".";
    }

    private Rule rule() {
        return model().provenance().rule();
    }

    private Model model() {
        return training.model();
    }
}
