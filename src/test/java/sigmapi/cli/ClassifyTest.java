package sigmapi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassifyTest {
    @TempDir
    Path folder;

    private Shell shell;

    @BeforeEach
    void trainOnGreyValues() throws IOException {
        shell = new Shell(folder);
        shell.write("greys", "16 16 9 16 0 0 0 0 left\n0 2 0 0 16 16 12 16 right\n16 9 16 0 16 0 0 0 left\n");
        shell.write("bits", "1 1 1 1 0 0 0 0\n0 0 0 0 1 1 1 1\n");
        shell.write("one", "left\n");
        shell.write("same", "left\nleft\n");
        shell.write("new", "left\nup\n");
        run("train @greys --labels last -o @m");
    }

    @Test
    void labelsUnseenStrokes() throws IOException {
        assertThat(run("train examples/strokes.csv --labels last -o @s --json").json())
                .containsEntry("neurons", 45);
        assertThat(run("classify @s examples/strokes-test.csv --labels last").out())
                .startsWith("Input 1: flat (confidence ")
                .endsWith("Accuracy: 100% (12 of 12)\n");
        assertThat(shell.run("info @s --json").json())
                .containsEntry("labels", List.of("falling", "flat", "rising", "upright"))
                .containsEntry("outputs", 9)
                .containsEntry("margin", 16.0)
                .containsEntry("maxEpochs", 30);
    }

    @Test
    void recallPointsToClassify() {
        Shell.Result result = shell.run("recall @m @bits");
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("its last 2 neurons carry a label, so use `sigmapi classify`");
    }

    @Test
    void infoShowsHowThePatternsWereRead() throws IOException {
        run("train @greys --labels last --shape 4x2 --invert -o @s");
        assertThat(shell.run("info @s").out()).contains("Patterns    3 (4x2), split at 8, inverted\n");
        assertThat(shell.run("info @s --json").json())
                .containsEntry("shape", "4x2")
                .containsEntry("threshold", 8.0)
                .containsEntry("inverted", true);
    }

    @Test
    void accentsAreOneLabelHoweverTheyAreStoredAndLetterCaseIsNoted() throws IOException {
        shell.write("spelt", "café\ncafe" + (char) 0x301 + "\nCafé\n");
        shell.write("three", "1 1 1 1 0 0\n0 0 1 1 1 1\n1 1 0 0 1 1\n");
        assertThat(run("train @three --labels @spelt -o @s").err())
                .contains("\"Café\" and \"café\" count as two labels");
        assertThat(shell.run("info @s --json").json()).containsEntry("labels", List.of("Café", "café"));
    }

    @Test
    void splitsGreyInputsWhereTheTrainingDid() throws IOException {
        shell.write("dark", "16 16 16 16 9 9 9 9\n40 40 40 40 9 9 9 9\n");
        List<?> confidences = (List<?>) run("classify @m @dark --json").json().get("confidences");
        assertThat(confidences.get(0)).isEqualTo(confidences.get(1)).isNotEqualTo(1.0);
        assertThat(run("classify @m @bits --json --readout recall").json())
                .containsEntry("labels", List.of("left", "right"))
                .containsEntry("accuracy", null);
    }

    @Test
    void aLabelThatWasNeverLearntCountsAsWrong() {
        Shell.Result result = run("classify @m @bits --labels @new");
        assertThat(result.err()).contains("has not learnt 1 label", "\"up\"");
        assertThat(result.out()).contains(", but labelled up").endsWith("""
                       left  right
                 left     1      0
                right     0      0
                   up     0      1
                Accuracy: 50% (1 of 2)
                """);
    }

    @Test
    void leavesOutConflictsAndSucceedsAtTheEpochLimit() throws IOException {
        shell.write("clash", "1 1 1 1 a\n0 0 1 1 b\n1 1 1 0 a\n0 0 1 1 a\n1 1 1 1 a\n");
        Shell.Result result = run("train @clash --labels last -o @c --max-epochs 1 --json");
        assertThat(result.json()).containsEntry("converged", false).containsEntry("dropped", List.of(3, 4));
        assertThat(result.err())
                .contains("1 and 3 differ in only one neuron", "2 and 4 are the same, but their labels");
    }

    @Test
    void furtherTrainingKeepsTheCodes() throws IOException {
        run("train @bits --labels @same --init @m -o @more");
        assertThat(shell.run("info @more --json").json()).containsEntry("labels", List.of("left", "right"));
    }

    @Test
    void verifyChecksTheNetworkWithItsOutputs() throws IOException {
        Object steps = run("train @greys --labels last -o @m --json").json().get("steps");
        assertThat(run("verify @greys --labels last").out()).contains("agrees", " " + steps + " steps");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "train @bits --labels @one -o @x|one has 1 label",
                "classify @m @bits --labels @one|one has 1 label",
                "train @bits --labels @same -o @x|have 1 label, but classifying takes 2 to 4096",
                "train @bits --labels @new --init @m -o @x|no code for the label of pattern 2",
                "train @bits --labels @new --init @plain -o @x|the starting model has no labels",
                "classify @plain @bits|plain has no labels: train it with --labels",
                "classify @m @bits --labels last|has 7 values a pattern"
            })
    void refusesBadInputInOneLine(String line, String message) {
        run("train @bits -o @plain");
        Shell.Result result = shell.run(line);
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).hasLineCount(1).contains(message);
        assertThat(folder.resolve("x")).doesNotExist();
    }

    private Shell.Result run(String line) {
        return shell.run(line + " --backend cpu").succeeded();
    }
}
