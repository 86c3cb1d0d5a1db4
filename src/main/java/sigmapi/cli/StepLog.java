package sigmapi.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sigmapi.Progress;
import sigmapi.model.BadInputException;

/**
 * The CSV of --log. The file is opened at the first step, so a refused run leaves an earlier log alone, and a failure
 * to write is held back until {@link #finish}, so it does not cost the model.
 */
final class StepLog implements Consumer<Progress>, AutoCloseable {
    private final @Nullable Path path;
    private @Nullable Writer out;
    private @Nullable IOException failure;

    /** Without a path it logs nothing. */
    StepLog(@Nullable Path path) {
        if (path != null && Inputs.isStandardStream(path)) {
            throw new BadInputException("the log cannot share standard output with the result: give --log a file");
        }
        this.path = path;
    }

    @Override
    public void accept(Progress progress) {
        if (path == null) {
            return;
        }
        StringBuilder rows = new StringBuilder();
        for (int i = 0; i < progress.wrong().limit(); i++) {
            long step = progress.firstStep() + i;
            rows.append(step + 1).append(',');
            rows.append(progress.names().number((int) (step % progress.patterns())));
            rows.append(',').append(progress.wrong().get(i)).append('\n');
        }
        append(rows);
    }

    /** Makes sure that the log exists, even after no steps, and is whole. */
    void finish() {
        append("");
        close();
        if (failure != null) {
            throw new UncheckedIOException(
                    "the model is saved, but writing " + path + " failed: " + failure.getMessage(), failure);
        }
    }

    @Override
    public void close() {
        try {
            if (out != null) {
                out.close();
            }
        } catch (IOException problem) {
            failure = problem;
        }
    }

    private void append(CharSequence rows) {
        if (path == null || failure != null) {
            return;
        }
        try {
            if (out == null) {
                out = Files.newBufferedWriter(path).append("step,pattern,wrong\n");
            }
            out.append(rows).flush();
        } catch (IOException problem) {
            failure = problem;
        }
    }
}
