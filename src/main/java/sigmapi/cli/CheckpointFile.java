package sigmapi.cli;

import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import sigmapi.Trainer;
import sigmapi.io.ModelFile;
import sigmapi.io.OutputFile;
import sigmapi.model.BadInputException;
import sigmapi.model.Checkpoint;
import sigmapi.text.Words;

/** MODEL.checkpoint, from the start of `train` until its model is saved. */
final class CheckpointFile implements AutoCloseable {
    private final Path model;
    private final Path path;
    private final Terminal terminal;
    private final Optional<ModelFile> earlier;
    private double modelBytes;
    private boolean warned;

    /** Refuses to start afresh over a checkpoint, since that may hold days of work. */
    CheckpointFile(Path model, boolean resume, Terminal terminal) {
        this.model = model;
        this.path = beside(model);
        this.terminal = terminal;
        if (Files.exists(path) != resume) {
            throw new BadInputException(
                    resume
                            ? "there is no " + path + " to go on from: check -o, or leave out --resume to start afresh"
                            : path
                                    + " is left from an unfinished run: add --resume to go on, or remove it to start afresh");
        }
        this.earlier = resume ? Optional.of(ModelFile.open(path)) : Optional.empty();
        if (resume && resumed().isEmpty()) {
            close();
            throw new BadInputException(path + " is a model but no checkpoint: rename it, and give it to --init");
        }
    }

    static Path beside(Path model) {
        return Path.of(model + ".checkpoint");
    }

    Optional<Checkpoint> resumed() {
        return earlier.flatMap(ModelFile::checkpoint);
    }

    /** Makes the trainer go on from this file and keep it up to date. Nothing is kept beside a pipe or a device. */
    Trainer attach(Trainer trainer, Duration interval, Interruption interruption) {
        resumed().ifPresent(trainer::resume);
        if (OutputFile.isStream(model)) {
            return trainer;
        }
        return trainer.checkSize(this::requireRoomForModel)
                .cancelWhen(interruption::isRequested)
                .checkpoints(interval, checkpoint -> save(checkpoint, interruption));
    }

    /** For when the model is saved. */
    void remove() {
        close();
        if (!OutputFile.isStream(model)) {
            OutputFile.delete(path);
        }
    }

    @Override
    public void close() {
        earlier.ifPresent(ModelFile::close);
    }

    private void requireRoomForModel(double bytes) {
        OutputFile.requireRoom(model, bytes);
        modelBytes = bytes;
    }

    private void save(Checkpoint checkpoint, Interruption interruption) {
        close(); // the engine has its copy by now, and an open file would keep its room on the disk
        if (!interruption.isRequested()) {
            saveOnTheWay(checkpoint);
            return;
        }
        ModelFile.write(checkpoint, path);
        throw new Interruption.Stopped("Stopped after " + Words.count(checkpoint.steps(), "step") + " and saved " + path
                + ". Run the same command with --resume to go on.");
    }

    /** A checkpoint must not take the room that the model needs, and one that fails is no reason to end the run. */
    private void saveOnTheWay(Checkpoint checkpoint) {
        try {
            OutputFile.requireRoom(path, Files.exists(path) ? modelBytes : 2 * modelBytes);
            ModelFile.write(checkpoint, path);
            warned = false;
        } catch (BadInputException | UncheckedIOException failure) {
            if (!warned) {
                terminal.note("Training goes on without a new checkpoint: " + failure.getMessage());
            }
            warned = true;
        }
    }
}
