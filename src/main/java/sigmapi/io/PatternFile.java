package sigmapi.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import sigmapi.model.Appearance;
import sigmapi.model.PatternFormat;
import sigmapi.model.Patterns;

/** Bare patterns, with every default. {@link PatternReader} and {@link PatternWriter} have the options. */
public final class PatternFile {
    private PatternFile() {}

    public static Patterns read(Path file) {
        return new PatternReader().read(file).patterns();
    }

    /** Reads a stream to its end and leaves it open. Messages call it {@code name}. */
    public static Patterns read(InputStream in, String name) {
        return new PatternReader().read(in, name).patterns();
    }

    /** Replaces the file in one step, in the format that its name asks for. */
    public static void write(Patterns patterns, Path file) {
        PatternWriter.write(PatternData.of(patterns, Appearance.PLAIN), file);
    }

    /** Writes lines such as {@code 1 -1 1} and leaves the stream open. */
    public static void write(Patterns patterns, OutputStream out) throws IOException {
        PatternWriter.write(PatternData.of(patterns, Appearance.PLAIN), PatternFormat.TABLE, out);
    }
}
