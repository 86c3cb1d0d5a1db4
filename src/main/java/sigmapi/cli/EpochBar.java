package sigmapi.cli;

import java.util.BitSet;
import java.util.function.Consumer;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import sigmapi.Progress;

/**
 * A progress bar, on a terminal only and only once a run has lasted. Nobody knows how many epochs are left, so it shows
 * how many patterns were right at their latest step: training ends when all are.
 */
final class EpochBar implements Consumer<Progress>, AutoCloseable {
    private static final long QUIET_NANOS = 500_000_000;
    private static final int REDRAW_MILLIS = 200;
    private static final int COLUMNS = 79;

    private final Terminal terminal;
    private final boolean shown;
    private final long start = System.nanoTime();
    private final BitSet right = new BitSet();
    private @Nullable ProgressBar bar;
    private boolean closed;

    EpochBar(Terminal terminal) {
        this.terminal = terminal;
        this.shown = terminal.errIsScreen();
    }

    @Override
    public void accept(Progress progress) {
        if (!shown) {
            return;
        }
        for (int i = 0; i < progress.wrong().limit(); i++) {
            right.set(
                    (int) ((progress.firstStep() + i) % progress.patterns()),
                    progress.wrong().get(i) == 0);
        }
        if (bar == null && System.nanoTime() - start > QUIET_NANOS) {
            bar = open(progress.patterns());
        }
        if (bar != null) {
            bar.setExtraMessage("epoch " + ((progress.steps() - 1) / progress.patterns() + 1));
            bar.stepTo(right.cardinality());
        }
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            erase();
        }
    }

    /** Writes a line above the bar. */
    synchronized void note(String line) {
        if (bar != null) {
            draw(" ".repeat(COLUMNS) + "\r");
        }
        terminal.note(line);
    }

    private ProgressBar open(int patterns) {
        return new ProgressBarBuilder()
                .setTaskName("Patterns right")
                .setInitialMax(patterns)
                .hideEta()
                .continuousUpdate()
                .setUpdateIntervalMillis(REDRAW_MILLIS)
                .setStyle(terminal.hasBlocks() ? ProgressBarStyle.UNICODE_BLOCK : ProgressBarStyle.ASCII)
                .setConsumer(new DelegatingProgressBarConsumer(this::draw, COLUMNS))
                .build();
    }

    /** The bar draws from a thread of its own, which may be late. */
    private synchronized void draw(String line) {
        if (!closed) {
            terminal.err().print("\r" + line);
            terminal.err().flush();
        }
    }

    private synchronized void erase() {
        draw(" ".repeat(COLUMNS) + "\r");
        closed = true;
    }
}
