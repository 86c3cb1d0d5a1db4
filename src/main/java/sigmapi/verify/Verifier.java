package sigmapi.verify;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import sigmapi.Form;
import sigmapi.Rehearsal;
import sigmapi.Rehearsal.Machine;
import sigmapi.Trainer;
import sigmapi.Training;
import sigmapi.engine.Engine;
import sigmapi.engine.Lesson;
import sigmapi.model.BadInputException;
import sigmapi.model.Model;
import sigmapi.model.Patterns;
import sigmapi.model.Require;
import sigmapi.model.Rule;

/**
 * Holds the training that a {@link Trainer} would do against the equations.
 *
 * <pre>{@code
 * Verdict verdict = new Verifier(new Trainer().margin(1)).verify(patterns);
 * }</pre>
 *
 * <p>Here {@link sigmapi.Backend#AUTO} means CUDA whenever it works, and {@link Form#AUTO} every form that applies.
 */
public final class Verifier {
    /** The time for each part of a check, where none is given. */
    public static final int DEFAULT_SECONDS = 20;

    /** About what the reference does, with some to spare. A count makes a check repeat where a clock would not. */
    private static final double TERMS_A_SECOND = 2e8;
    /** The wrong neurons of every step are kept. */
    private static final int MOST_STEPS = 1 << 24;

    private final Trainer trainer;
    private final double seconds;
    private final double terms;
    private final UnaryOperator<Engine> wrapper;

    /** Takes {@link #DEFAULT_SECONDS} for each part of a check. */
    public Verifier(Trainer trainer) {
        this(trainer, DEFAULT_SECONDS);
    }

    /** Cuts the training short after this many seconds, and gives the reference and the samples about as long. */
    public Verifier(Trainer trainer, double seconds) {
        this(trainer, seconds, seconds * TERMS_A_SECOND, UnaryOperator.identity());
    }

    /** The wrapper goes around each engine on trial. */
    Verifier(Trainer trainer, double seconds, double terms, UnaryOperator<Engine> wrapper) {
        Require.aboveZero("the time to verify", seconds);
        this.trainer = trainer;
        this.seconds = seconds;
        this.terms = terms;
        this.wrapper = wrapper;
    }

    /**
     * Trains on the patterns and checks the steps, weights, fields, energies and recalls.
     *
     * @throws BadInputException if the trainer would, or if no form can run
     */
    public Verdict verify(Patterns patterns) {
        Rehearsal rehearsal = new Rehearsal(trainer, patterns);
        List<String> notes = new ArrayList<>();
        Machine machine = rehearsal.preferringCuda(notes::add);
        List<Verdict.Check> checks = new ArrayList<>();
        List<BadInputException> refusals = new ArrayList<>();
        for (Form form : rehearsal.forms()) {
            try {
                checks.add(check(rehearsal, machine, form));
            } catch (BadInputException refusal) {
                refusals.add(refusal);
                notes.add("the " + form + " form is not checked: " + refusal.getMessage());
            }
        }
        if (checks.isEmpty()) {
            throw refusals.get(0);
        }
        return new Verdict(machine.backend(), machine.device(), checks, notes);
    }

    private Verdict.Check check(Rehearsal rehearsal, Machine machine, Form form) {
        Model start = rehearsal.start();
        Supplier<Rehearsal.Take> opener = () -> rehearsal.open(machine, form, wrapper);
        Trial trial = new Trial(
                start.network(),
                new Lesson(start.network(), start.patterns(), start.provenance().margin()),
                () -> opener.get().engine(),
                terms,
                start.provenance().seed());
        FullSpeed run = trainAtFullSpeed(start, opener, trial);
        Examination.Findings findings = new Examination(trial, run.traces()).run();
        return new Verdict.Check(
                form,
                run.outcome(),
                run.timing().steps(),
                findings.coverage(),
                Optional.of(run.timing()).filter(timing -> !machine.emulated()),
                findings.reference().filter(timing -> !machine.emulated()),
                findings.difference());
    }

    private record FullSpeed(Training.Outcome outcome, Timing timing, Examination.FirstRun traces) {}

    /** The very loop that a training runs, with its batches. */
    private FullSpeed trainAtFullSpeed(Model start, Supplier<Rehearsal.Take> opener, Trial trial) {
        long began = System.nanoTime();
        try (Rehearsal.Take take = opener.get()) {
            long opened = System.nanoTime();
            int patterns = start.patterns().count();
            IntStream.Builder wrong = IntStream.builder();
            Training.Outcome outcome = Training.Outcome.CONVERGED;
            if (start.provenance().rule() == Rule.PERCEPTRON) {
                outcome = take.learn(
                        Math.min(start.provenance().maxEpochs(), Math.max(1, MOST_STEPS / patterns)),
                        progress -> IntStream.range(0, progress.wrong().limit())
                                .map(progress.wrong()::get)
                                .forEach(wrong),
                        () -> System.nanoTime() - opened > seconds * 1e9);
            }
            Timing timing = new Timing(
                    Duration.ofNanos(opened - began), Duration.ofNanos(System.nanoTime() - opened), take.steps());
            return new FullSpeed(
                    outcome,
                    timing,
                    new Examination.FirstRun(trial, wrong.build().toArray(), take.engine()));
        }
    }
}
