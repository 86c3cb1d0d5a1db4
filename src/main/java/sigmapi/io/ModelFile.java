package sigmapi.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import sigmapi.model.BadInputException;
import sigmapi.model.Checkpoint;
import sigmapi.model.Model;

/**
 * A model on disk. Weights are streamed both ways, so a model may be far larger than the heap.
 *
 * <pre>{@code
 * ModelFile.write(training.model(), path);
 * try (ModelFile file = ModelFile.open(path);
 *         Memory memory = Memory.of(file.model())) {
 *     List<Recall> recalls = memory.recall(probes);
 * }
 * }</pre>
 *
 * <p>docs/files.md defines the format.
 */
public final class ModelFile implements AutoCloseable {
    private final Source source;
    private final Model model;
    private final Optional<Checkpoint> checkpoint;

    private ModelFile(Source source, ModelReader reader) {
        this.source = source;
        this.model = reader.read();
        this.checkpoint = reader.checkpoint(model);
    }

    /** Opens a model, after checking every byte against its checksum. */
    public static ModelFile open(Path path) {
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw new BadInputException(path + " is not a plain file: give the path of a model");
        }
        try {
            Source source = new Source(FileChannel.open(path), path);
            try {
                return new ModelFile(source, new ModelReader(source, Frame.read(source)));
            } catch (IOException | RuntimeException | Error problem) {
                source.close();
                throw problem;
            }
        } catch (IOException problem) {
            throw FileErrors.unreadable(path, problem);
        }
    }

    /** Replaces the file in one step. The model may be a view of that same file. */
    public static void write(Model model, Path path) {
        OutputFile.write(path, out -> Frame.write(ModelWriter.sections(model), out));
    }

    /** Writes a model that also holds what its training needs to go on. */
    public static void write(Checkpoint checkpoint, Path path) {
        OutputFile.write(path, out -> Frame.write(ModelWriter.sections(checkpoint), out));
    }

    /** Whether the path is a file that starts like a model, whole or not. */
    public static boolean isModel(Path path) {
        if (!Files.isRegularFile(path)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(path)) {
            return Arrays.equals(in.readNBytes(Frame.MAGIC.length), Frame.MAGIC);
        } catch (IOException problem) {
            throw FileErrors.unreadable(path, problem);
        }
    }

    /** The model. Its weights are a view that any threads may read until this file is closed. */
    public Model model() {
        return model;
    }

    /** The checkpoint, if the file was written as one. It is valid until this file is closed. */
    public Optional<Checkpoint> checkpoint() {
        return checkpoint;
    }

    @Override
    public void close() {
        source.close();
    }
}
