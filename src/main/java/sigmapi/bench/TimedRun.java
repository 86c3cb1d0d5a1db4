package sigmapi.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import sigmapi.Form;
import sigmapi.Progress;
import sigmapi.Rehearsal;
import sigmapi.Rehearsal.Machine;
import sigmapi.Training;
import sigmapi.engine.Engine;
import sigmapi.model.Model;
import sigmapi.model.Rule;

/** One training on a fresh engine, through the loop that every training runs, against the clock. */
final class TimedRun implements AutoCloseable {
    private static final int FIRST_STEPS = 32;

    /**
     * What a run has done so far.
     *
     * @param movedBytes weights read and written. A batch in which they widen counts at the narrower width.
     */
    record Tally(
            double startSeconds,
            double learningSeconds,
            long steps,
            long learningSteps,
            double movedBytes,
            List<Integer> firstWrong) {}

    final Engine engine;
    private final Rehearsal.Take take;
    private final double weights;
    private final double startSeconds;
    private final List<Integer> firstWrong = new ArrayList<>();
    private double weightBytes;
    private double learningSeconds;
    private long steps;
    private long learningSteps;
    private double movedBytes;

    TimedRun(Rehearsal rehearsal, Machine machine, Form form) {
        Model start = rehearsal.start();
        long began = System.nanoTime();
        take = rehearsal.open(machine, form, UnaryOperator.identity());
        engine = take.engine();
        if (start.provenance().rule() == Rule.HEBB) {
            engine.energies(start.patterns().select(0)); // waits for the device
        }
        startSeconds = secondsSince(began);
        weights = start.network().topology().exactCount().doubleValue();
        weightBytes = weightBytes();
    }

    static double secondsSince(long nanoTime) {
        return (System.nanoTime() - nanoTime) / 1e9;
    }

    /** Goes on to the end of this epoch or for this long, and tells whether the rule has come to its end. */
    boolean learn(int lastEpoch, double seconds) {
        long began = System.nanoTime();
        Training.Outcome outcome = take.learn(lastEpoch, this::count, () -> steps > 0 && secondsSince(began) > seconds);
        learningSeconds += secondsSince(began);
        return outcome == Training.Outcome.CONVERGED;
    }

    Tally tally() {
        return new Tally(startSeconds, learningSeconds, steps, learningSteps, movedBytes, List.copyOf(firstWrong));
    }

    @Override
    public void close() {
        take.close();
    }

    private void count(Progress progress) {
        for (int step = 0; step < progress.wrong().limit(); step++) {
            int wrong = progress.wrong().get(step);
            learningSteps += wrong > 0 ? 1 : 0;
            movedBytes += wrong > 0 ? 2 * weightBytes : weightBytes;
            if (firstWrong.size() < FIRST_STEPS) {
                firstWrong.add(wrong);
            }
        }
        steps = progress.steps();
        weightBytes = weightBytes();
    }

    /** An engine holds more than its weights, so its bytes a weight are rounded down to a width. */
    private double weightBytes() {
        return weights * Math.min(Double.BYTES, Long.highestOneBit((long) (engine.bytes() / weights)));
    }
}
