package sigmapi.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Locale;
import sigmapi.model.PatternFormat;

/** Writes patterns in any format of docs/files.md. */
public final class PatternWriter {
    private PatternWriter() {}

    /** Replaces the file in one step, in the format that its name asks for. */
    public static void write(PatternData data, Path file) {
        boolean csv = file.toString().toLowerCase(Locale.ROOT).endsWith(".csv");
        OutputFile.write(file, out -> write(data, csv ? PatternFormat.CSV : PatternFormat.TABLE, out));
    }

    /** Leaves the stream open. */
    public static void write(PatternData data, PatternFormat format, OutputStream out) throws IOException {
        char separator = format == PatternFormat.CSV ? ',' : ' ';
        int neurons = data.patterns().neurons();
        TextSink.write(out, text -> {
            for (int p = 0; p < data.patterns().count(); p++) {
                for (int j = 0; j < neurons; j++) {
                    text.putWhole(data.patterns().get(p, j));
                    text.put(j + 1 < neurons ? separator : '\n');
                }
            }
        });
    }
}
