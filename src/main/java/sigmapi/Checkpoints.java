package sigmapi;

import java.time.Duration;
import java.util.OptionalLong;
import java.util.function.Consumer;
import sigmapi.model.Checkpoint;
import sigmapi.model.Model;

/** Takes the checkpoints of one training, so seldom that they cost under 5% of its time. */
final class Checkpoints {
    /** The training runs this many times as long as a checkpoint takes. */
    private static final double PATIENCE = 25;
    /** A slow disk, assumed until a checkpoint has been timed. */
    private static final double BYTES_A_NANO = 0.1;

    /** The shortest time between checkpoints, and who takes them. */
    record Plan(Duration interval, Consumer<Checkpoint> taker) {}

    private final Plan plan;
    private final Model start;
    private OptionalLong startDigest = OptionalLong.empty();
    private long lastEnd = System.nanoTime();
    private double costNanos;

    Checkpoints(Plan plan, Model start, long bytes) {
        this.plan = plan;
        this.start = start;
        this.costNanos = bytes / BYTES_A_NANO;
    }

    boolean isDue() {
        long waited = System.nanoTime() - lastEnd;
        return waited >= PATIENCE * costNanos && Duration.ofNanos(waited).compareTo(plan.interval()) >= 0;
    }

    void take(Model now, Epochs.Position position) {
        if (startDigest.isEmpty()) {
            startDigest = OptionalLong.of(Resumption.startDigest(start));
        }
        long began = System.nanoTime();
        plan.taker().accept(new Checkpoint(now, position.cleanSteps(), startDigest.getAsLong(), position.digest()));
        lastEnd = System.nanoTime();
        costNanos = (double) (lastEnd - began);
    }
}
