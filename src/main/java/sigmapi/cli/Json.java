package sigmapi.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.OutputStream;

/** Writes a public record as one line of JSON, with its components in order. */
final class Json {
    private Json() {}

    static void print(Terminal terminal, Object report) {
        terminal.write(out -> write(report, out));
    }

    static void write(Object report, OutputStream out) throws IOException {
        JSON json = JSON.std.with(
                JSON.Feature.WRITE_NULL_PROPERTIES, JSON.Feature.WRITE_RECORD_FIELDS_IN_DECLARATION_ORDER);
        try (JsonGenerator generator = json.getStreamingFactory().createGenerator(out)) {
            json.write(report, generator.disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET));
            generator.writeRaw('\n');
        }
    }
}
