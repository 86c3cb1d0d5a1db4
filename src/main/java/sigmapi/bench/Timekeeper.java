package sigmapi.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sigmapi.Form;
import sigmapi.Rehearsal;
import sigmapi.Rehearsal.Machine;
import sigmapi.engine.Engine;
import sigmapi.model.CompleteSets;
import sigmapi.model.Patterns;
import sigmapi.model.Rule;
import sigmapi.model.Topology;

/** Makes one {@link Measurement}. Each part is warmed up first, and then repeated for the time allowed. */
record Timekeeper(Benchmark.Settings settings, Machine machine, Form form, Rehearsal rehearsal) {
    /** Training on to convergence may take this many times as long as a timing. */
    private static final int PATIENCE = 4;

    private static final int WARM_UP_PROBES = 64;
    /** Below this an engine's other memory hides the width of its weights. */
    private static final long WEIGHTS_FOR_A_SHARE = 1_000_000;

    Measurement measure(Patterns probes, double bandwidth) {
        timeEach(
                settings.seconds() / 2,
                () -> firstEpochs(settings.seconds() / 2).close());
        List<TimedRun.Tally> runs = new ArrayList<>();
        long began = System.nanoTime();
        while (true) {
            try (TimedRun run = firstEpochs(settings.seconds())) {
                runs.add(run.tally());
                if (TimedRun.secondsSince(began) >= settings.seconds()) {
                    return finish(run, runs, probes, bandwidth);
                }
            }
        }
    }

    /** The last run goes on to convergence and recall. */
    private Measurement finish(TimedRun last, List<TimedRun.Tally> runs, Patterns probes, double bandwidth) {
        Optional<Measurement.Steps> steps =
                last.tally().steps() > 0 ? Optional.of(steps(runs, bandwidth)) : Optional.empty();
        Optional<Measurement.Convergence> convergence = steps.flatMap(taken -> converge(last));
        return new Measurement(
                machine.backend(),
                form,
                machine.device(),
                bandwidth,
                rehearsal.start().network().topology(),
                rehearsal.start().patterns().count(),
                last.engine.bytes(),
                runs.stream()
                        .mapToDouble(TimedRun.Tally::startSeconds)
                        .average()
                        .orElseThrow(),
                steps,
                convergence,
                probes.count() > 0 ? Optional.of(recall(last.engine, probes)) : Optional.empty());
    }

    private TimedRun firstEpochs(double seconds) {
        TimedRun run = new TimedRun(rehearsal, machine, form);
        try {
            if (rehearsal.start().provenance().rule() == Rule.PERCEPTRON) {
                run.learn(settings.epochs(), seconds);
            }
            return run;
        } catch (RuntimeException failure) {
            run.close();
            throw failure;
        }
    }

    private Measurement.Steps steps(List<TimedRun.Tally> runs, double bandwidth) {
        double seconds =
                runs.stream().mapToDouble(TimedRun.Tally::learningSeconds).sum();
        double moved = runs.stream().mapToDouble(TimedRun.Tally::movedBytes).sum();
        Topology sets = rehearsal.start().network().topology();
        boolean streams = form == Form.WEIGHTS && sets instanceof CompleteSets && sets.count() >= WEIGHTS_FOR_A_SHARE;
        TimedRun.Tally first = runs.get(0);
        return new Measurement.Steps(
                first.steps(),
                first.learningSteps(),
                seconds / runs.stream().mapToDouble(run -> (double) run.steps()).sum(),
                streams ? Optional.of(moved / seconds / bandwidth) : Optional.empty(),
                first.firstWrong());
    }

    private Optional<Measurement.Convergence> converge(TimedRun run) {
        int epochs = Math.max(settings.epochs(), rehearsal.start().provenance().maxEpochs());
        if (!run.learn(epochs, PATIENCE * settings.seconds())) {
            return Optional.empty();
        }
        int patterns = rehearsal.start().patterns().count();
        double epoch = timeEach(settings.seconds() / 2, () -> {
            int done = 0;
            while (done < patterns) {
                done += run.engine.learn(done, patterns - done).length;
            }
        });
        TimedRun.Tally whole = run.tally();
        return Optional.of(new Measurement.Convergence(
                whole.steps(), whole.startSeconds() + whole.learningSeconds(), epoch / patterns));
    }

    private Measurement.Recalls recall(Engine engine, Patterns probes) {
        Patterns few = probes.slice(0, Math.min(WARM_UP_PROBES, probes.count()));
        timeEach(settings.seconds() / 2, () -> engine.recall(few));
        Patterns[] ends = new Patterns[1];
        double batch = timeEach(
                settings.seconds() / 2, () -> ends[0] = engine.recall(probes).states());
        Patterns stored = rehearsal.start().patterns();
        long restored = IntStream.range(0, probes.count())
                .filter(p -> ends[0].distance(p, stored, p % stored.count()) == 0)
                .count();
        return new Measurement.Recalls(probes.count(), (int) restored, batch / probes.count());
    }

    /** Repeats the work for this long, at least once, and gives its mean time. */
    private static double timeEach(double seconds, Runnable work) {
        long began = System.nanoTime();
        int times = 0;
        do {
            work.run();
            times++;
        } while (TimedRun.secondsSince(began) < seconds);
        return TimedRun.secondsSince(began) / times;
    }
}
