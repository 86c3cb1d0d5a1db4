package sigmapi.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sigmapi.Progress;
import sigmapi.model.BadInputException;
import sigmapi.model.Checkpoint;
import sigmapi.text.Words;

/**
 * The CSV of --log. The file is opened at the first step, so a refused run leaves an earlier log alone, and a failure
 * to write is held back until {@link #finish}, so it does not cost the model.
 */
final class StepLog implements Consumer<Progress>, AutoCloseable {
    private static final String HEADER = "step,pattern,wrong";

    private final @Nullable Path path;
    /** The bytes of the log that a resumed run keeps. */
    private long kept;

    private @Nullable Writer out;
    private @Nullable IOException failure;

    /** Without a path it logs nothing. */
    StepLog(@Nullable Path path) {
        if (path != null && Inputs.isStandardStream(path)) {
            throw new BadInputException("the log cannot share standard output with the result: give --log a file");
        }
        this.path = path;
    }

    /** Keeps the rows up to the checkpoint, and drops those that a killed run wrote after it. */
    void resume(Checkpoint checkpoint, Terminal terminal) {
        if (path == null) {
            return;
        }
        if (!Files.isRegularFile(path) || path.toFile().length() == 0) {
            terminal.note(path + " holds no earlier steps, so it starts at step " + (checkpoint.steps() + 1) + ".");
            return;
        }
        try {
            kept = bytesUpTo(checkpoint, path);
        } catch (IOException | NumberFormatException problem) {
            throw new BadInputException(
                    path + " does not hold the " + Words.count(checkpoint.steps(), "step")
                            + " up to the checkpoint: give the log of that run, or a new file for the rest",
                    problem);
        }
    }

    private static long bytesUpTo(Checkpoint checkpoint, Path log) throws IOException {
        try (BufferedReader in = Files.newBufferedReader(log)) {
            boolean ours = HEADER.equals(in.readLine());
            long bytes = HEADER.length() + 1L;
            long digest = 0;
            for (long step = 0; step < checkpoint.steps(); step++) {
                String row = Objects.requireNonNullElse(in.readLine(), "");
                digest = Checkpoint.digest(digest, Integer.parseInt(row.substring(row.lastIndexOf(',') + 1)));
                bytes += row.length() + 1;
            }
            if (!ours || digest != checkpoint.stepDigest() || !endsRow(log, bytes)) {
                throw new IOException("it is another log");
            }
            return bytes;
        }
    }

    /** False for a row that was cut short, and for line ends that an editor has changed. */
    private static boolean endsRow(Path log, long bytes) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(log.toFile(), "r")) {
            file.seek(bytes - 1);
            return file.read() == '\n';
        }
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

    private Writer open(Path log) throws IOException {
        if (kept == 0) {
            return Files.newBufferedWriter(log).append(HEADER).append('\n');
        }
        try (RandomAccessFile file = new RandomAccessFile(log.toFile(), "rw")) {
            file.setLength(kept);
        }
        return Files.newBufferedWriter(log, StandardOpenOption.APPEND);
    }

    private void append(CharSequence rows) {
        if (path == null || failure != null) {
            return;
        }
        try {
            if (out == null) {
                out = open(path);
            }
            out.append(rows).flush();
        } catch (IOException problem) {
            failure = problem;
        }
    }
}
