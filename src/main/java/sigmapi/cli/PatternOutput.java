package sigmapi.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sigmapi.io.PatternData;
import sigmapi.io.PatternWriter;
import sigmapi.model.BadInputException;
import sigmapi.model.PatternFormat;

/** Where a command's patterns go, and in what format. */
final class PatternOutput {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write the patterns to FILE, in the format of its ending: .txt, .csv, .art, .npy, .idx,"
                    + " .hex, .png, .jpg or .pbm, and then perhaps .gz.")
    @Nullable
    Path path;

    @Option(
            names = "--to",
            paramLabel = "FORMAT",
            description = "Write table, csv, art, npy, idx, hex, png, jpeg or pbm, whatever the ending. For images -o"
                    + " may be a new folder.")
    @Nullable
    PatternFormat to;

    /** Whether the user said nothing about it. */
    boolean isDefault() {
        return path == null && to == null;
    }

    Optional<Path> file() {
        return Optional.ofNullable(path).filter(given -> !Inputs.isStandardStream(given));
    }

    /** Refuses, before any long work, what could not be written or would replace one of these paths. */
    void check(PatternData like, PatternFormat usual, List<Path> used, Terminal terminal) {
        PatternFormat format = format(usual);
        boolean binary = format.isImage() || format == PatternFormat.NPY || format == PatternFormat.IDX;
        if (file().isEmpty() && binary && terminal.outIsScreen()) {
            throw new BadInputException(format + " is not text: give -o a file, or use a pipe");
        }
        file().ifPresent(file -> {
            if (!PatternWriter.isFolder(format, file)) {
                Outputs.checkText(file, used);
            }
            PatternWriter.check(like, format, file);
        });
    }

    /** @param usual the format of a file whose name asks for none. Standard output gets a table. */
    void write(PatternData data, PatternFormat usual, Terminal terminal) {
        file().ifPresentOrElse(
                        file -> PatternWriter.write(data, format(usual), file),
                        () -> terminal.write(out -> PatternWriter.write(data, format(usual), out)));
    }

    private PatternFormat format(PatternFormat usual) {
        return Optional.ofNullable(to)
                .or(() -> file().map(file -> PatternWriter.formatOf(file).orElse(usual)))
                .orElse(PatternFormat.TABLE);
    }
}
