package sigmapi;

import java.util.function.Consumer;

/**
 * Watches a training, and reports once if its errors have stopped falling. That is a sign, not a proof, that the rule
 * will never end.
 *
 * <pre>{@code
 * trainer.watch(new Plateau(stall -> log.warn("no progress by epoch " + stall.epoch())));
 * }</pre>
 *
 * <p>Errors swing from epoch to epoch, so it compares their means over spans that double in length.
 */
public final class Plateau implements Consumer<Progress> {
    private static final int FIRST_SPAN = 16;
    /** A span has made progress if its mean is below this share of the mean of the span before. */
    private static final double FALLING = 0.9;

    /**
     * Errors that no longer fall.
     *
     * @param epoch the epoch in which this was seen, counted from 1
     * @param wrong the mean number of wrong neurons in an epoch, of late
     */
    public record Stall(long epoch, double wrong) {}

    private final Consumer<Stall> listener;
    private long seen;
    private long spanStart;
    private long wrongInSpan;
    private double meanBefore = Double.POSITIVE_INFINITY;
    private boolean reported;

    public Plateau(Consumer<Stall> listener) {
        this.listener = listener;
    }

    @Override
    public void accept(Progress progress) {
        for (int i = 0; i < progress.wrong().limit() && !reported; i++) {
            wrongInSpan += progress.wrong().get(i);
            if (++seen == Math.max(2 * spanStart, (long) FIRST_SPAN * progress.patterns())) {
                endSpan((progress.firstStep() + i) / progress.patterns() + 1, progress.patterns());
            }
        }
    }

    private void endSpan(long epoch, int patterns) {
        double mean = (double) wrongInSpan * patterns / (seen - spanStart);
        reported = mean >= FALLING * meanBefore;
        if (reported) {
            listener.accept(new Stall(epoch, mean));
        }
        meanBefore = mean;
        spanStart = seen;
        wrongInSpan = 0;
    }
}
