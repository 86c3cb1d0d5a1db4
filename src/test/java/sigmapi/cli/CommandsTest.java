package sigmapi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
    private static final String HEBB = "train @two.txt -o @m --rule HEBB --sizes 2 --backend Reference";

    @TempDir
    Path folder;

    private Shell shell;

    @BeforeEach
    void writePatterns() throws IOException {
        shell = new Shell(folder);
        shell.write("two.txt", "1 1 1 -1\n-1 1 -1 1\n");
        shell.write("clash.txt", "1 1 1 -1\n1 1 1 1\n-1 1 -1 1\n");
    }

    @Test
    void trainReportsAndLogsPatternsByTheirNumberInTheFile() throws IOException {
        Shell.Result result = shell.run("train @clash.txt -o @m --order 1 --margin 1 --drop-conflicts --log @log --json"
                + " --backend reference --form weights");
        assertThat(result.succeeded().json())
                .containsAllEntriesOf(Map.of("converged", true, "steps", 7, "epochs", 4, "neurons", 4, "patterns", 2))
                .containsAllEntriesOf(Map.of("stable", 2, "backend", "reference", "form", "weights"))
                .containsEntry("dropped", List.of(2))
                .containsKey("seconds");
        assertThat(result.err())
                .isEqualToIgnoringNewLines("Left out pattern 2: patterns 1 and 2 differ in only one neuron.");
        assertThat(folder.resolve("log"))
                .content()
                .startsWith("step,pattern,wrong\n1,1,4\n2,3,")
                .endsWith("\n7,1,0\n");
        assertThat(shell.run("recall @m @two.txt").err()).contains("probe 1: pattern 1,", "probe 2: pattern 3,");
    }

    @Test
    void aRunThatDoesNotConvergeIsSavedAndSaysWhatToTry() throws IOException {
        Shell.Result result =
                shell.run("train examples/alphabet.txt -o @m --order 1 --max-epochs 1 --backend reference");
        assertThat(result.status()).isEqualTo(3);
        assertThat(result.out()).contains("of 26 patterns", "--max-epochs 4", "--lambda 1", "--order 2");
        assertThat(shell.run("info @m --json").json())
                .containsEntry("converged", false)
                .containsEntry("steps", 26);
    }

    @Test
    void weightsThatOutgrowExactnessAreSavedWithTheReason() throws IOException {
        shell.write("sets.txt", "1 2 3 4: " + ((1L << 53) - 64));
        Shell.Result result = shell.typing("1 1 1 -1").run("train - -o @m --sets @sets.txt --backend reference");
        assertThat(result.status()).as(result.err()).isEqualTo(3);
        assertThat(result.err()).contains("Stopped early: ", "exact");
        shell.run("info @m").succeeded();
    }

    @Test
    void recallWritesStatesAndNamesWhatWasReached() {
        shell.run(HEBB).succeeded();
        Shell.Result result = shell.typing("0 1 1 0\n0 0 0 1\n").run("recall @m - --backend reference");
        assertThat(result.succeeded().out()).isEqualTo("1 1 1 -1\n-1 -1 -1 1\n");
        assertThat(result.err().lines())
                .containsExactly(
                        "probe 1: pattern 1, after 1 flip in 1 sweep",
                        "probe 2: the inverse of pattern 1, 1 neuron from pattern 2, after 0 flips in 0 sweeps",
                        "1 of 2 probes reached a stored pattern.");
    }

    @Test
    void recallInJsonCountsMatchesFromOne() {
        shell.run(HEBB).succeeded();
        Shell.Result result = shell.typing("0 1 1 0\n0 0 0 1\n").run("recall @m - --json -o @out --form weights");
        assertThat(result.succeeded().out())
                .startsWith("{\"results\":[{\"state\":[1,1,1,-1],\"sweeps\":1,\"flips\":1,\"energy\":-6.0,"
                        + "\"stop\":\"fixed-point\",\"match\":1,\"period\":1,")
                .contains("\"match\":null,");
        assertThat(folder.resolve("out")).hasContent("1 1 1 -1\n-1 -1 -1 1\n");
    }

    @Test
    void noiseRepeatsWithItsSeedAndLongStatesStayOffTheScreen() {
        shell.run("train examples/alphabet.txt -o @m --order 1 --margin 1").succeeded();
        String recall = "recall @m examples/alphabet.txt --json --noise 0.3";
        assertThat(shell.run(recall).succeeded().out())
                .isEqualTo(shell.run(recall + " --seed 1").out())
                .isNotEqualTo(shell.run(recall + " --seed 2").out());
        shell.run("convert examples/alphabet.txt -o @bare.txt").succeeded();
        shell.run("train @bare.txt -o @m --order 1 --margin 1").succeeded();
        Shell.Result seen = new Shell(folder, "", UTF_8, true).run("recall @m @bare.txt --noise 0");
        assertThat(seen.out()).hasLineCount(27).endsWith("26 (100%) came back exactly.\n");
        assertThat(seen.err()).contains("-o FILE");
    }

    @ParameterizedTest
    @CsvSource({"1,2", "1/t,1", "1/N,0.5", "0.25,0.5", "1/8,0.25"})
    void exportScales(String scale, String size) {
        shell.run(HEBB).succeeded();
        assertThat(shell.run("export @m --scale " + scale).succeeded().out())
                .isEqualTo("1 2: 0\n1 3: W\n2 3: 0\n1 4: -W\n2 4: 0\n3 4: -W\n".replace("W", size));
    }

    @Test
    void anExportIsASetsFileWithStartingWeights() throws IOException {
        shell.run("train @two.txt -o @m --margin 1").succeeded();
        shell.run("export @m -o @weights").succeeded();
        assertThat(shell.run("train @two.txt -o @again --sets @weights --json").json())
                .containsEntry("steps", 2);
        assertThat(folder.resolve("weights"))
                .hasContent(shell.run("export @again").out());
        shell.run("train @two.txt -o @again --sets @weights --init zero").succeeded();
        assertThat(shell.run("info @again --json").json()).containsEntry("init", "zero");
    }

    @ParameterizedTest
    @ValueSource(strings = {"weights", "overlaps"})
    void aModelIsTrainedFurtherInPlace(String form) throws IOException {
        shell.run("train @two.txt -o @m --form " + form).succeeded();
        shell.typing("1 -1 -1 1")
                .run("train @two.txt - -o @m --init @m --form " + form)
                .succeeded();
        assertThat(shell.run("info @m --json").json())
                .containsAllEntriesOf(Map.of("patterns", 3, "init", "given", "form", form, "converged", true));
    }

    @Test
    void randomSetsTakeTheirSizesFromTheOtherOptions() {
        shell.run("train examples/alphabet.txt -o @m --rule hebb --sizes 4 --random-sets 2000")
                .succeeded();
        assertThat(shell.run("info @m").out()).contains("2,000 sets (listed, of size 4)", "Hebb rule");
    }

    @Test
    void devicesCountsTheCores() throws IOException {
        int cores = Runtime.getRuntime().availableProcessors();
        assertThat(shell.run("devices").succeeded().out()).contains(cores + " core", "cuda    ");
        assertThat(shell.run("devices --json").json())
                .containsEntry("cores", cores)
                .containsKeys("cards", "cudaProblem");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "demo",
                "train",
                "recall",
                "classify",
                "minimize",
                "convert",
                "export",
                "info",
                "devices",
                "verify",
                "generate",
                "study",
                "bench"
            })
    void helpShowsExamplesWithinEightyColumns(String command) {
        String help = shell.run(command + " --help").succeeded().out();
        assertThat(help)
                .contains("Example", "  sigmapi " + command)
                .isEqualTo(shell.run("help " + command).out());
        assertThat(help.lines()).allMatch(line -> line.length() <= 80);
    }
}
