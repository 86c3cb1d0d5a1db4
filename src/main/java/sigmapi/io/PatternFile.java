package sigmapi.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import sigmapi.model.BadInputException;
import sigmapi.model.Patterns;

/** Patterns as text: a pattern a line, in 1 and -1 or in 1 and 0. docs/files.md lists the layouts that are read. */
public final class PatternFile {
    private PatternFile() {}

    public static Patterns read(Path file) {
        if (ModelFile.isModel(file)) {
            throw new BadInputException(file + " is a model: give a file of patterns here");
        }
        return Lines.parse(file, PatternTable::read);
    }

    /** Reads a stream to its end and leaves it open. Messages call it {@code name}. */
    public static Patterns read(InputStream in, String name) {
        return Lines.parse(in, name, PatternTable::read);
    }

    /** Replaces the file in one step. */
    public static void write(Patterns patterns, Path file) {
        OutputFile.write(file, out -> write(patterns, out));
    }

    /** Writes lines such as {@code 1 -1 1} and leaves the stream open. */
    public static void write(Patterns patterns, OutputStream out) throws IOException {
        TextSink.write(out, text -> {
            for (int p = 0; p < patterns.count(); p++) {
                for (int j = 0; j < patterns.neurons(); j++) {
                    text.putWhole(patterns.get(p, j));
                    text.put(j + 1 < patterns.neurons() ? ' ' : '\n');
                }
            }
        });
    }
}
