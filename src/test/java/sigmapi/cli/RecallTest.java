package sigmapi.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecallTest {
    private static final String HEBB = " -o @m --rule hebb --sizes 2 --backend cpu";
    private static final String RECALL = "recall @m - --backend cpu ";
    private static final int RED = 0xFFE0452B;

    @TempDir
    Path folder;

    private Shell shell;

    @BeforeEach
    void storeOnePattern() {
        shell = new Shell(folder);
        shell.typing("top\n##\n..\n").run("train -" + HEBB).succeeded();
    }

    @Test
    void aCycleIsNoAnswerAndSelfCouplingEndsIt() {
        Shell probe = shell.typing("1 -1 1 -1\n");
        assertThat(probe.run(RECALL + "--mode sync --noise 0").succeeded().err())
                .contains("no answer, but a cycle of period 2", "1 ended in a cycle; 0 (0%) came back");
        assertThat(probe.run(RECALL + "--mode sync --json").out()).contains("\"stop\":\"cycle\"", "\"period\":2");
        assertThat(probe.run(RECALL + "--mode sync --self-coupling 1").err())
                .contains("a spurious state, 2 neurons from pattern 1 (top)");
    }

    @Test
    void tracesEverySweepAndSaysWhenTheLimitStoppedIt() {
        Shell probe = shell.typing("-1 1 -1 -1\n");
        assertThat(probe.run(RECALL + "--trace").err().lines())
                .containsSequence("  start: energy 0", "  sweep 1: 1 flip, energy -6");
        assertThat(probe.run(RECALL + "--temperature 9 --max-sweeps 3 --trace --json")
                        .out())
                .contains("\"stop\":\"limit\"", "\"period\":null", "\"trace\":[{\"flips\":0,\"energy\":0.0},");
    }

    @Test
    void clampingHoldsWhatIsKnownAndNoiseFlipsOnlyThat() {
        assertThat(shell.typing("1 1 1 ?\n").run(RECALL + "--clamp").out()).isEqualTo("1 1 1 -1\n");
        assertThat(shell.typing("1 1 -1 ?\n").run(RECALL + "--clamp --noise 1").err())
                .contains("the inverse of pattern 1 (top)", "0 (0%) came back");
        assertThat(shell.typing("1 1 -1 ?\n").run(RECALL + "--clamp --noise 0").err())
                .contains("1 (100%) came back");
        assertThat(shell.typing("1 1 1 1\n").run(RECALL + "--clamp").err()).contains("no neuron is unknown");
    }

    @Test
    void resultsAreWrittenAsTheProbesCame() {
        shell.typing("top\n##\n..\n").run("train - --invert" + HEBB).succeeded();
        Shell.Result result = shell.typing("mine\n.#\n..\n").run(RECALL + "-o @out");
        assertThat(result.succeeded().out()).startsWith("probe 1: pattern 1 (top)");
        assertThat(folder.resolve("out")).hasContent("// mine\n##\n..\n");
    }

    @Test
    void theModelRemembersItsThreshold() {
        shell.typing("16 9 0 7\n").run("train -" + HEBB).succeeded();
        assertThat(shell.typing("9 8 2 7\n").run(RECALL).err()).contains("pattern 1, after 0 flips");
    }

    @Test
    void aTerminalGetsBlocks() {
        assertThat(new Shell(folder, "-1 1 -1 -1\n", UTF_8, true).run(RECALL).out())
                .startsWith(" 1\n  ▀\n\n ▀▀\n\nprobe 1");
    }

    @Test
    void thePictureMarksExactlyTheWrongPixels() throws IOException {
        shell.typing("1 1 -1 -1\n").run(RECALL + "--picture @clean.png").succeeded();
        shell.typing("1 1 1 -1\n").run(RECALL + "--picture @one.png").succeeded();
        assertThat(red("one.png") - red("clean.png")).isEqualTo(48 * 48);
    }

    @Test
    void trainDrawsItsCurve() throws IOException {
        shell.run("train examples/alphabet.txt -o @m --plot @curve.png --backend cpu")
                .succeeded();
        BufferedImage curve = ImageIO.read(folder.resolve("curve.png").toFile());
        assertThat(curve.getRGB(0, 0, curve.getWidth() / 2, curve.getHeight(), null, 0, curve.getWidth() / 2))
                .as("the colours of both lines, left of the legend")
                .contains(0xFFD55E00, 0xFF0072B2);
    }

    @Test
    void exportWritesARowForEachSet() throws IOException {
        shell.run("export @m -o @w.npy --scale 1/n").succeeded();
        byte[] bytes = Files.readAllBytes(folder.resolve("w.npy"));
        assertThat(new String(bytes, ISO_8859_1)).contains("'<f8'", "(6, 3)").hasSize(128 + 18 * Double.BYTES);
        double[] rows = new double[6];
        ByteBuffer.wrap(bytes, 128, 48)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asDoubleBuffer()
                .get(rows);
        assertThat(rows).containsExactly(1, 2, 0.25, 1, 3, -0.25);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1 1 1 1/? ? ? ?|recall @m -|line 2: every value of this probe is unknown",
                "1 1 1 1|recall @m - --temperature -1|give a finite number from 0 up",
                "1 1 1 1|recall @m - --picture @p.gif|ends in .png",
                "1 1 1 1|recall @m - --picture @p.png -o @p.png|this command also uses",
                "1 1 1 1/1 0 1 1|recall @m - -o @p.png|an image holds one pattern",
                "#.#/.#.|recall @m -|is 3x2, but the patterns of",
                "1 1 1|convert - -o @p.art|give --shape",
                "1 1 1|convert - --resize 4x4|give --shape",
                "1 1 1|convert - --shape 2x2|correct --shape",
                "1 ? 1|convert - -o @p.npy|no mark for an unknown",
                "1 1 1|convert - -o @m|is a model",
                "1 1 1|train - -o @p --rule hebb --plot @p.png|only the perceptron rule"
            })
    void refusesInOneLineAndWritesNothing(String input, String command, String message) {
        Shell.Result result = shell.typing(input.replace('/', '\n')).run(command);
        assertThat(result.status()).isEqualTo(Exit.BAD_INPUT);
        assertThat(result.err()).contains(message).hasLineCount(1);
        assertThat(folder.toFile().list()).containsExactly("m");
    }

    private long red(String name) throws IOException {
        BufferedImage image = ImageIO.read(folder.resolve(name).toFile());
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        return Arrays.stream(pixels).filter(colour -> colour == RED).count();
    }
}
