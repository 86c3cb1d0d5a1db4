package sigmapi.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import sigmapi.io.ModelFile;
import sigmapi.io.OutputFile;
import sigmapi.model.BadInputException;
import sigmapi.pictures.Png;

/** Checks output paths before any long work, so that a slip of the hand overwrites neither an input nor a model. */
final class Outputs {
    private Outputs() {}

    /** A model may replace only a model or an empty file. */
    static void checkModel(Path path, List<Path> inputs) {
        if (Inputs.isStandardStream(path)) {
            throw new BadInputException("a model cannot go to standard output: give -o a file");
        }
        check(path, inputs);
        if (Files.isRegularFile(path) && path.toFile().length() > 0 && !ModelFile.isModel(path)) {
            throw new BadInputException(path + " exists and is not a model: give another path, or remove the file");
        }
    }

    /** Text may replace anything but a model. */
    static void checkText(@Nullable Path path, List<Path> inputs) {
        if (path == null || Inputs.isStandardStream(path)) {
            return;
        }
        check(path, inputs);
        if (ModelFile.isModel(path)) {
            throw new BadInputException(path + " is a model, and text would replace it: give another path");
        }
    }

    /** Only patterns are packed as their name asks. */
    static void checkUnpacked(@Nullable Path path, List<Path> inputs) {
        checkText(path, inputs);
        if (path != null && path.toString().toLowerCase(Locale.ROOT).endsWith(".gz")) {
            throw new BadInputException(path + " would not be packed: leave out .gz, and run gzip afterwards");
        }
    }

    static void checkPicture(Path path, List<Path> inputs) {
        checkText(path, inputs);
        Png.check(path);
    }

    /** Writes to the file, or to standard output if there is none. */
    static void write(@Nullable Path path, Terminal terminal, OutputFile.Content content) {
        if (path == null || Inputs.isStandardStream(path)) {
            terminal.write(content);
        } else {
            OutputFile.write(path, content);
        }
    }

    private static void check(Path path, List<Path> others) {
        OutputFile.check(path);
        for (Path other : others) {
            if (sameFile(path, Inputs.isStandardStream(other) ? Path.of("/dev/stdin") : other)) {
                throw new BadInputException(path + " would overwrite "
                        + (path.equals(other) ? "a file" : other + ", a file")
                        + " that this command also uses: give another path");
            }
        }
    }

    private static boolean sameFile(Path one, Path other) {
        try {
            if (Files.exists(one)) {
                return Files.isRegularFile(one) && Files.isSameFile(one, other);
            }
            return one.getFileName().equals(other.getFileName())
                    && Files.isSameFile(one.resolveSibling("."), other.resolveSibling("."));
        } catch (IOException otherIsMissing) {
            return false;
        }
    }
}
