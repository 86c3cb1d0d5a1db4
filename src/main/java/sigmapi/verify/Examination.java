package sigmapi.verify;

import java.util.Arrays;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.SplittableRandom;
import sigmapi.engine.Engine;
import sigmapi.model.Patterns;

/**
 * Repeats a training that a backend has done at full speed, this time under watch: beside the reference for as long as
 * that has time, and with spot checks from there on. The two runs, whose batches differ, must also agree.
 */
final class Examination {
    /** The flips that are retraced where the backend's own fields are the judge. */
    private static final int SELF_JUDGED_FLIPS = 100;

    /** What the run at full speed left behind. */
    static final class FirstRun {
        private final int[] wrong;
        private final double[] fields;

        /** Takes the wrong neurons of each step, and the engine as it stands after the last. */
        FirstRun(Trial trial, int[] wrong, Engine engine) {
            this.wrong = wrong.clone();
            this.fields = engine.fields(RecallCheck.probes(trial).select(0))[0];
        }
    }

    /** The result. If there is a difference, the coverage is what had been passed before it. */
    record Findings(Coverage coverage, Optional<Timing> reference, Optional<Difference> difference) {}

    private final Trial trial;
    private final FirstRun first;
    private final SetSample sets;
    private final Patterns probes;
    private final Lockstep lockstep;
    private final int referenceSteps;

    private Optional<Timing> referenceTiming = Optional.empty();
    private boolean allWeights;
    private int sampledSteps;
    private int sampledNeurons;
    private int recalled;
    private int retraced;
    private List<String> modes = List.of();

    Examination(Trial trial, FirstRun first) {
        this.trial = trial;
        this.first = first;
        this.sets = new SetSample(trial.network().topology(), new SplittableRandom(trial.seed()));
        this.probes = RecallCheck.probes(trial);
        this.lockstep = new Lockstep(trial, sets);
        this.referenceSteps = (int) Math.min(first.wrong.length, lockstep.affordableSteps());
    }

    Findings run() {
        NavigableSet<Integer> stops = Lockstep.stops(referenceSteps);
        try (Run backend = new Run(trial.backend(), trial.lesson())) {
            if (referenceSteps >= 0) {
                besideTheReference(backend, stops);
            }
            if (referenceSteps < first.wrong.length) {
                bySamples(backend);
            }
            compareWithFirstRun(backend);
            return findings(Optional.empty());
        } catch (Mismatch mismatch) {
            boolean inLockstep = referenceSteps >= 0 && referenceTiming.isEmpty();
            return findings(
                    Optional.of(inLockstep ? lockstep.narrow(mismatch.difference, stops) : mismatch.difference));
        }
    }

    private void besideTheReference(Run backend, NavigableSet<Integer> stops) {
        try (Run reference = lockstep.openReference()) {
            allWeights = lockstep.comparesAllWeights(backend.engine());
            lockstep.compare(backend, reference, stops);
            referenceTiming = Optional.of(reference.timing());
            if (referenceSteps == first.wrong.length) {
                checkRecall(backend, reference.engine(), trial.terms() / trial.termsOfAStep());
            }
        }
    }

    private void bySamples(Run backend) {
        SpotChecks checks = new SpotChecks(trial, sets, backend);
        if (referenceSteps < 0) {
            checks.checkStart();
        }
        sampledSteps = checks.checkSteps(first.wrong);
        checks.checkFields(probes.select(0), "probe 1", new Comparison(trial.network(), backend.steps()));
        sampledNeurons = checks.neurons();
        checkRecall(backend, backend.engine(), SELF_JUDGED_FLIPS);
    }

    private void checkRecall(Run backend, Engine judge, double flips) {
        Comparison comparison = new Comparison(trial.network(), backend.steps());
        RecallCheck check = new RecallCheck(trial, judge, comparison);
        retraced = check.check(backend.engine(), probes, flips);
        recalled = probes.count();
        modes = check.checkModes(backend.engine(), probes, flips);
    }

    private void compareWithFirstRun(Run backend) {
        int[] wrong = backend.finish();
        int step = Arrays.mismatch(first.wrong, wrong);
        if (step >= 0) {
            new Comparison(trial.network(), step + 1L)
                    .equal("the number of wrong neurons in other batches", first.wrong[step], wrong[step]);
        }
        double[] fields = backend.engine().fields(probes.select(0))[0];
        new Comparison(trial.network(), Math.min(1, wrong.length), wrong.length)
                .fields("probe 1 in other batches", trial.allNeurons(), first.fields, fields);
    }

    private Findings findings(Optional<Difference> difference) {
        Coverage coverage = new Coverage(
                referenceSteps >= 0,
                referenceTiming.map(Timing::steps).orElse(0L),
                allWeights,
                sampledSteps,
                sampledNeurons,
                allWeights && sampledNeurons == 0 ? 0 : sets.count(),
                recalled,
                retraced,
                modes);
        return new Findings(coverage, referenceTiming, difference);
    }
}
