package sigmapi.verify;

import java.time.Duration;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import sigmapi.engine.Engine;
import sigmapi.engine.Lesson;
import sigmapi.model.Patterns;

/** An engine on its way through a lesson, with the steps that it has taken and the time that they took. */
final class Run implements AutoCloseable {
    private final Engine engine;
    private final Patterns patterns;
    private final Duration start;
    private final IntStream.Builder log = IntStream.builder();
    private long learningNanos;
    private int steps;

    Run(Supplier<Engine> opener, Lesson lesson) {
        long began = System.nanoTime();
        engine = opener.get();
        start = Duration.ofNanos(System.nanoTime() - began);
        patterns = lesson.patterns();
    }

    Engine engine() {
        return engine;
    }

    int steps() {
        return steps;
    }

    /** The pattern that the next step presents. */
    int next() {
        return steps % patterns.count();
    }

    /** Goes on until this many steps are done, in one call if the engine allows. Gives their wrong neurons. */
    int[] advanceTo(int target) {
        int[] wrong = new int[target - steps];
        while (steps < target) {
            long began = System.nanoTime();
            int[] taken = engine.learn(next(), target - steps);
            learningNanos += System.nanoTime() - began;
            System.arraycopy(taken, 0, wrong, wrong.length - (target - steps), taken.length);
            steps += taken.length;
        }
        IntStream.of(wrong).forEach(log);
        return wrong;
    }

    /** The wrong neurons of all steps. No step may follow. */
    int[] finish() {
        return log.build().toArray();
    }

    Timing timing() {
        return new Timing(start, Duration.ofNanos(learningNanos), steps);
    }

    @Override
    public void close() {
        engine.close();
    }
}
