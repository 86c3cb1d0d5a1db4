package sigmapi.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import sigmapi.model.PatternFormat;

/** Pattern files in memory, which messages call "in". */
final class Reads {
    private Reads() {}

    static PatternData read(PatternReader reader, byte[] bytes) {
        return reader.read(new ByteArrayInputStream(bytes), "in");
    }

    static PatternData read(PatternReader reader, String text) {
        return read(reader, text.getBytes(UTF_8));
    }

    static PatternData read(String text) {
        return read(new PatternReader(), text);
    }

    static byte[] written(PatternData data, PatternFormat format) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        PatternWriter.write(data, format, out);
        return out.toByteArray();
    }
}
