package sigmapi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WarmUpTest {
    /** The launcher ignores its failure, which would only show as slower starts. */
    @Test
    void runsEveryCommandToItsEnd(@TempDir Path folder) {
        ByteArrayOutputStream notes = new ByteArrayOutputStream();
        PrintStream err = new PrintStream(notes, true, UTF_8);
        Terminal terminal = new Terminal(
                InputStream.nullInputStream(), OutputStream.nullOutputStream(), err, UTF_8, stream -> false);

        int status = WarmUp.run(terminal, folder);

        assertThat(status).as(notes.toString(UTF_8)).isZero();
    }
}
