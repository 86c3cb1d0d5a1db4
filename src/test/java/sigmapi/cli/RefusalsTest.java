package sigmapi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sigmapi.model.DeviceException;

class RefusalsTest {
    @TempDir
    Path folder;

    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private Shell shell;

    @BeforeEach
    void writeFiles() throws IOException {
        shell = new Shell(folder);
        shell.write("two", "1 1 1 -1\n-1 1 -1 1\n");
        shell.write("clash", "1 1 1 -1\n1 1 1 1\n");
        shell.write("short", "1 1 1\n");
        shell.write("ragged", "1 1 1\n1 1\n");
        shell.write("empty", "");
        shell.write("sets", "1 2 3\n");
        shell.write("log", "an earlier log");
        shell.write("wide", "1 ".repeat(3000));
        shell.run("train @two -o @m --backend reference").succeeded();
        Files.write(folder.resolve("cut"), Arrays.copyOf(Files.readAllBytes(folder.resolve("m")), 100));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "train @empty -o @m|empty holds no patterns",
                "train @ragged -o @m|ragged, line 2",
                "train @missing -o @m|missing cannot be read (no such file",
                "train @m -o @other|is a model: give a file of patterns",
                "train @two @short -o @m|short has 3 values a pattern",
                "train @clash -o @m --log @log|patterns 1 and 2 differ in only one neuron",
                "train @two -o @m --sets @sets|neuron 4 is in no set",
                "train @two -o @m --order 1 --sizes 2|give only one",
                "train @two -o @m --sizes 5|give sizes from 1 to 4",
                "train @two -o @m --margin -1|the margin is -1",
                "train @two -o @m --lambda NaN|lambda is NaN",
                "train @two -o @m --max-epochs 1.5|not a whole number",
                "train @two -o @m --rule hebb --margin 1|for the perceptron rule",
                "train @two -o @m --init heb|give zero, hebb or a model",
                "train @two -o @m --init @m --order 1|brings its own sets",
                "train @two -o @m --marign 1|did you mean --margin",
                "train @two -o @m --backend gpu|but was 'gpu'",
                "train @wide -o @m --sizes 4 --form weights --backend cpu|are free",
                "train @two|--output",
                "train @two -o -|give -o a file",
                "train @two -o @missing/m|cannot be written",
                "train @two -o @./two|would overwrite",
                "train -o @short @two|short exists and is not a model",
                "train @two -o @new --log @./new|would overwrite",
                "train @two -o @new --log @m|is a model, and text would replace it",
                "train @two -o @m --log @two|would overwrite",
                "train @two -o @m --log @missing/log|cannot be written",
                "recall @m @short|short has 3 values a pattern, but",
                "recall @two @m|two is not a sigmapi model",
                "recall @cut @two|cut is truncated",
                "recall @m @two --noise 5|give a share from 0 to 1",
                "recall @m @two -o @m|would overwrite",
                "recall @m @two -o @two|would overwrite",
                "export @m -o @cut|is a model",
                "export @m --scale half|--scale is half",
                "export @m --scale 1/0|--scale is 1/0",
                "info @.|is not a plain file",
                "demo --noise 2|give a share from 0 to 1",
                "export @m -o @w.txt.gz|would not be packed",
                "minimize examples/formula.txt -o @state.npy|would hold a line of text",
                "generate --neurons 4 --patterns 2 --prototypes 2|--prototypes is for correlated patterns",
                "study grid -o @s --prototypes 2|--prototypes is for correlated patterns",
                "study capacity -o @s --probes 2|give --noise too",
                "study report -o @s --workers 2|--workers is for running trials",
                "study report -o @s --slurm|--slurm is for running trials",
                "trian|did you mean train",
            })
    void badInputGetsOneLineAndChangesNoFile(String line, String message) throws IOException {
        Map<Path, String> before = contents();
        Shell.Result result = shell.run(line);
        assertThat(result.err()).startsWith("sigmapi: ").contains(message).hasLineCount(1);
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(contents()).isEqualTo(before);
    }

    @Test
    void anExportThatFitsNoDiskIsRefusedAtOnce() {
        shell.run("train @wide -o @huge --rule hebb --sizes 5 --backend cpu").succeeded();
        Shell.Result result = shell.run("export @huge -o @weights");
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("weights needs 2.6e+16 bytes of disk");
    }

    @Test
    void aClosedPipeIsAFailureInOneLine() throws IOException {
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();
        assertThat(Main.run(terminal(closed), "export", folder.resolve("m").toString()))
                .isEqualTo(1);
        assertThat(err.toString(UTF_8))
                .contains("writing to standard output failed")
                .hasLineCount(1);
    }

    @Test
    void aReaderThatHasSeenEnoughGetsNoMessage() {
        OutputStream left = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException("Broken pipe");
            }
        };
        assertThat(Main.run(terminal(left), "export", folder.resolve("m").toString()))
                .isEqualTo(1);
        assertThat(err.size()).isZero();
    }

    @Test
    void anOptionForStepsIsNotedWhereThereAreNone() {
        assertThat(shell.run("train @two -o @m --rule hebb --max-epochs 3")
                        .succeeded()
                        .err())
                .contains("takes no steps, so --max-epochs");
    }

    @Test
    void otherFailuresHaveTheirStatusAndOneLineEach() {
        Terminal terminal = terminal(OutputStream.nullOutputStream());
        assertThat(Failures.report(new DeviceException("the card failed"), terminal))
                .isEqualTo(1);
        assertThat(Failures.report(new IllegalStateException("two\nlines"), terminal))
                .isEqualTo(1);
        assertThat(Failures.report(new OutOfMemoryError(), terminal)).isEqualTo(2);
        assertThat(err.toString(UTF_8)).hasLineCount(3).contains("sigmapi: the card failed", "two lines", "-Xmx");
    }

    private Terminal terminal(OutputStream out) {
        return new Terminal(
                InputStream.nullInputStream(), out, new PrintStream(err, true, UTF_8), UTF_8, descriptor -> false);
    }

    private Map<Path, String> contents() throws IOException {
        Map<Path, String> contents = new TreeMap<>();
        for (String name : folder.toFile().list()) {
            contents.put(Path.of(name), Arrays.toString(Files.readAllBytes(folder.resolve(name))));
        }
        return contents;
    }
}
