package sigmapi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;

/** Runs command lines in this JVM. A word that starts with @ names a file in the folder. */
record Shell(Path folder, String input, Charset charset, boolean screen) {
    record Result(int status, String out, String err) {
        Result succeeded() {
            assertThat(status).as("the status, after %s", err).isZero();
            return this;
        }

        Map<String, Object> json() throws IOException {
            return JSON.std.mapFrom(out);
        }
    }

    Shell(Path folder) {
        this(folder, "", UTF_8, false);
    }

    Shell typing(String text) {
        return new Shell(folder, text, charset, screen);
    }

    Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    Result run(String line) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                out,
                new PrintStream(err, true, charset),
                charset,
                descriptor -> screen);
        String[] words = Arrays.stream(line.split(" "))
                .filter(word -> !word.isEmpty())
                .map(word ->
                        word.startsWith("@") ? folder.resolve(word.substring(1)).toString() : word)
                .toArray(String[]::new);
        int status = Main.run(terminal, words);
        return new Result(status, out.toString(charset), err.toString(charset));
    }
}
