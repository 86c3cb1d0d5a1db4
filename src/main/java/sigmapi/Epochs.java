package sigmapi;

import java.nio.IntBuffer;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import sigmapi.engine.Engine;
import sigmapi.engine.precision.OverlapPrecision;
import sigmapi.model.Checkpoint;
import sigmapi.model.Model;
import sigmapi.model.NoRoomException;
import sigmapi.model.PatternNames;
import sigmapi.model.Weights;

/** The perceptron rule's outer loop and stop rule, for every backend and form. */
final class Epochs {
    /** Long enough to hide a wait for the device, short enough to show progress and to cancel. */
    private static final long BATCH_NANOS = 100_000_000;
    /** Steps past convergence change nothing, so a batch may overshoot by this much to save waits. */
    private static final long OVERSHOOT_NANOS = 1_000_000;
    /** The overlap form works in blocks of this many steps, and a shorter one costs nearly as much. */
    private static final int OVERLAP_BLOCK = 64;

    private static final int LONGEST_BATCH = 1 << 16;

    /** Why the loop ended, with the limit that it met if it ran out of room. */
    record End(Training.Outcome outcome, Optional<String> limit) {
        static End of(Training.Outcome outcome) {
            return new End(outcome, Optional.empty());
        }

        static End outOfRoom(String limit) {
            return new End(Training.Outcome.OUT_OF_ROOM, Optional.of(limit));
        }
    }

    /** How far the loop has come, as in a {@link Checkpoint}. */
    record Position(long steps, int cleanSteps, long digest) {
        static final Position START = new Position(0, 0, 0);

        static Position of(Checkpoint checkpoint) {
            return new Position(checkpoint.steps(), checkpoint.cleanSteps(), checkpoint.stepDigest());
        }
    }

    private final Engine engine;
    private final long safeSteps;
    private final int shortestBatch;
    private final int patterns;
    private final PatternNames names;
    private final Optional<OverlapPrecision> precision;
    private long steps;
    private long digest;
    /** The step at which precision is next looked at. It ends an epoch, so a resumed run stops where others do. */
    private long preciseUntil = Long.MAX_VALUE;

    private boolean outgrewOverlaps;
    private long learningSteps;
    private int cleanRun;
    private int lastBatch;
    private long nanosPerStep = BATCH_NANOS;

    Epochs(Planner.Placed placed, Model model, Position from) {
        this.engine = placed.engine();
        this.safeSteps = placed.safeSteps();
        this.shortestBatch = placed.placement().form() == Form.OVERLAPS ? OVERLAP_BLOCK : 1;
        this.patterns = model.patterns().count();
        this.names = model.names();
        this.steps = from.steps();
        this.cleanRun = from.cleanSteps();
        this.digest = from.digest();
        if (engine.weights() instanceof Weights.Sums sums && !model.network().isExact()) {
            precision = Optional.of(OverlapPrecision.ofOverlaps(model.network().withWeights(sums)));
            preciseUntil = steps + Math.floorMod(-steps, patterns);
        } else {
            precision = Optional.empty();
        }
    }

    Position position() {
        return new Position(steps, cleanRun, digest);
    }

    /** Whether the loop ended at a limit that the weights form does not have. */
    boolean outgrewOverlaps() {
        return outgrewOverlaps;
    }

    boolean hasConverged() {
        return cleanRun >= patterns;
    }

    /** Takes one batch of steps and shows it to the watcher, or else says why the loop is at its end. */
    Optional<End> advance(int maxEpochs, Consumer<Progress> watcher, BooleanSupplier cancelled) {
        long maxSteps = (long) maxEpochs * patterns;
        if (hasConverged()) {
            return Optional.of(End.of(Training.Outcome.CONVERGED));
        }
        if (steps == maxSteps) {
            return Optional.of(End.of(Training.Outcome.EPOCH_LIMIT));
        }
        if (cancelled.getAsBoolean() || Thread.currentThread().isInterrupted()) {
            return Optional.of(End.of(Training.Outcome.CANCELLED));
        }
        if (learningSteps == safeSteps) {
            return outOfRoom("another step could make a field too large to stay exact: use a lower order");
        }
        if (steps == preciseUntil && !staysPrecise()) {
            outgrewOverlaps = true;
            return outOfRoom(OverlapPrecision.SPENT + ": use the weights form or a smaller lambda");
        }
        Progress progress;
        try {
            progress = batch(Math.min(Math.min(maxSteps, preciseUntil) - steps, safeSteps - learningSteps));
        } catch (NoRoomException full) {
            return outOfRoom(String.valueOf(full.getMessage()));
        }
        watcher.accept(progress);
        return Optional.empty();
    }

    private boolean staysPrecise() {
        long epochs = precision.orElseThrow().epochsLeft((Weights.Sums) engine.weights());
        preciseUntil += Math.max(0, Math.min(Integer.MAX_VALUE, epochs)) * patterns;
        return preciseUntil > steps;
    }

    private Progress batch(long allowed) {
        long start = System.nanoTime();
        int[] wrong = engine.learn((int) (steps % patterns), (int) Math.min(allowed, nextBatch()));
        nanosPerStep = Math.max(1, (System.nanoTime() - start) / wrong.length);
        int counted = 0;
        while (counted < wrong.length && cleanRun < patterns) {
            digest = Checkpoint.digest(digest, wrong[counted]);
            boolean clean = wrong[counted++] == 0;
            cleanRun = clean ? cleanRun + 1 : 0;
            learningSteps += clean ? 0 : 1;
        }
        steps += counted;
        return new Progress(steps, patterns, IntBuffer.wrap(wrong, 0, counted).asReadOnlyBuffer(), names);
    }

    private int nextBatch() {
        long timely = Math.min(BATCH_NANOS / nanosPerStep, Math.min(LONGEST_BATCH, 8L * lastBatch));
        lastBatch = (int) Math.max(shortestBatch, timely - timely % shortestBatch);
        return (int) Math.min(lastBatch, Math.max(patterns - cleanRun, OVERSHOOT_NANOS / nanosPerStep));
    }

    private static Optional<End> outOfRoom(String limit) {
        return Optional.of(End.outOfRoom(limit));
    }
}
