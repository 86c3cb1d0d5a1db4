package sigmapi.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static sigmapi.io.Reads.read;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import sigmapi.model.BadInputException;
import sigmapi.model.PatternFormat;
import sigmapi.model.Patterns;
import sigmapi.model.Shape;

class TextFormatsTest {
    private static final Patterns ROWS = Patterns.of(new int[] {1, 0, 1}, new int[] {0, 0, 1});
    private static final Patterns GRIDS = Patterns.of(new int[] {1, 0, 1, 0, 1, 0}, new int[] {1, 1, 1, 0, 0, 1});

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "16 7 8\n0 3 12\n",
                "255,127,128\n0,110,200\n",
                "1 0 1\n0.25 0.49 0.5\n0.9 0.1 0.8\n",
                "0,9;0,2;0,7\n0,1;0,3;0,6\n",
                "2.5e+00 -1.0e-01 3e2\n-3e2 -2.5 7\n",
                "1 -1 1\n-0.5 -0.2 0.3\n0.1 -0.1 0.9\n",
                "Scans of 2026\na,b,c\n9,2,7\n1,3,6\n"
            })
    void greyLevelsSplitInTheMiddleOfTheirRange(String text) {
        assertThat(read(text).patterns().slice(0, 2)).isEqualTo(ROWS);
    }

    @Test
    void probesAreSplitAsThePatternsWereUnlessTheyAreBinary() {
        PatternData patterns = read("16 7 8\n0 3 12\n");
        assertThat(patterns.appearance().threshold()).hasValue(8);
        PatternReader probes = new PatternReader().like(patterns.appearance());
        assertThat(read(probes, "9 7 8\n5 6 9\n").patterns()).isEqualTo(ROWS);
        assertThat(read(probes, "1 0 1\n0 0 1\n").patterns()).isEqualTo(ROWS);
        assertThat(read(probes.threshold(3).invert(true), "0 3 2\n9 4 1\n").patterns())
                .isEqualTo(ROWS);
    }

    @Test
    void severalFilesShareOneThreshold() throws IOException {
        List<Path> files = List.of(
                Files.writeString(folder.resolve("a"), "16 7 9\n"), Files.writeString(folder.resolve("b"), "0 7 8\n"));
        assertThat(new PatternReader().read(files).patterns()).isEqualTo(ROWS);
    }

    static Stream<Arguments> labelled() {
        return Stream.of(
                arguments("first", "7 1 0 1\n3 0 0 1\n", "7", "3"),
                arguments("last", "1 0 1 7.000e+00\n0 0 1 3.0\n", "7", "3"),
                arguments("first", "label,0,1,2\ncat,1,0,1\nAnkle boot,0,0,1\n", "cat", "Ankle boot"),
                arguments("first", "\"class 1\",1,0,1\n\"class 2\",0,0,1\n", "class 1", "class 2"),
                arguments("last", "a,b,c,y\n1,0,1,Ankle boot\n0,0,1,\"cat\" # odd\n", "Ankle boot", "cat"),
                arguments("last", ",0,1,2,target\n0,9,2,7,a\n1,1,3,6,b\n", "a", "b"),
                arguments("first", "a 101\nb 001\n", "a", "b"),
                arguments("last", "101 1\n001 0\n", "1", "0"));
    }

    @ParameterizedTest
    @MethodSource("labelled")
    void readsLabelColumns(String where, String text, String first, String second) {
        PatternData data = read(new PatternReader().labels(Labels.parse(where)), text);
        assertThat(data.patterns()).isEqualTo(ROWS);
        assertThat(data.labels()).containsExactly(first, second);
    }

    @Test
    void readsLabelFilesAndNamesBothCounts() throws IOException {
        Path file = Files.writeString(folder.resolve("labels"), "label\r\ncat\r\n\r\nold dog\r\n");
        PatternReader reader = new PatternReader().labels(new Labels.InFile(file));
        assertThat(read(reader, "1 0\n0 1\n").labels()).containsExactly("cat", "old dog");
        Files.write(file, new byte[] {0, 0, 8, 1, 0, 0, 0, 2, 9, 4});
        assertThat(read(reader, "1 0\n0 1\n").labels()).containsExactly("9", "4");
        assertThatThrownBy(() -> read(reader, "10\n01\n11\n")).hasMessageContaining("2 labels, but there are 3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 1 1\n1 ? 0\n0 0 0\n", "111\n1?0\n000\n"})
    void aQuestionMarkIsUnknown(String text) {
        assertThat(read(new PatternReader().allowUnknowns(), text).known())
                .contains(Patterns.of(new int[] {1, 1, 1}, new int[] {1, 0, 1}, new int[] {1, 1, 1}));
    }

    @Test
    void zeroMeansWhatTheUserSays() {
        String text = "1 0 1\n-1 0 1\n";
        PatternReader reader = new PatternReader().allowUnknowns();
        assertThat(read(reader.zero(PatternReader.Zero.OFF), text).probes().values())
                .isEqualTo(ROWS);
        assertThat(read(reader.zero(PatternReader.Zero.UNKNOWN), text).known()).contains(ROWS.select(0, 0));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#.#\n.#.\n\n###\n..#\n",
                "2 3 2\r\n\r\n*.*\r\n.*.\r\n\r\n\r\n***\r\n..*",
                "\uFEFF2\nX-X \n-x-\n\n  XXX\n  --X\n",
                "My shapes\n\n# . #\n. # .\n\n# # #\n. . #\n",
                "XOX\nOXO\n\nXXX\nOOX\n",
                "o.o\n.o.\n\nooo\n..o\n",
                "█·█\n·█·\n\n███\n··█\n"
            })
    void readsArtAsPeopleTypeIt(String text) {
        PatternData data = read(text);
        assertThat(data.patterns()).isEqualTo(GRIDS);
        assertThat(data.shape()).contains(new Shape(3, 2));
        assertThat(data.appearance().names()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "X\n#.#\n.#.\n\n7\n###\n..#\n",
                "X:\n#.#\n.#.\n7:\n###\n..#\n",
                "# X\n#.#\n.#.\n\n// 7\n\n###\n..#\n",
                "# shape: 3x2\n1 0 1 0 1 0 # X\n1 1 1 0 0 1 // 7\n"
            })
    void readsNames(String text) {
        PatternData data = read(text);
        assertThat(data.patterns()).isEqualTo(GRIDS);
        assertThat(data.shape()).contains(new Shape(3, 2));
        assertThat(data.appearance().names()).containsExactly("X", "7");
    }

    @Test
    void gridsOfDigitsAreArtOnRequest() {
        PatternReader reader = new PatternReader().format(PatternFormat.ART);
        assertThat(read(reader, "1 -1 1\n-1 1 -1\n\n1 1 1\n-1 -1 1\n").patterns())
                .isEqualTo(GRIDS);
    }

    @Test
    void aBannerDoesNotMakeATableArt() {
        assertThat(read("#######\n# -----\n#######\n1 0 1\n0 0 1\n").patterns()).isEqualTo(ROWS);
    }

    @Test
    void glyphsRunFromTheHighestBit() {
        PatternData data = read("004a:A0" + "00".repeat(14) + "01\n");
        assertThat(data.patterns().row(0))
                .startsWith(1, -1, 1, -1)
                .endsWith(-1, 1)
                .hasSize(128);
        assertThat(data.appearance().names()).containsExactly("U+004A");
    }

    static Stream<Arguments> refusals() {
        return Stream.of(
                arguments("1 0 1\n1 11 0\n", "line 2: value 2 is 11 among"),
                arguments("7 1 0 1\n3 0 0 1\n", "--labels first"),
                arguments("1,0,1,cat\n", "--labels last"),
                arguments("a,b,class\n1,0,1\n", "--labels last, or --labels none"),
                arguments("5 9 ".repeat(32) + "3\n", "8x8 pixels and a label"),
                arguments("5 5\n", "only the value 5"),
                arguments("1 0 -1\n", "--zero off or --zero unknown"),
                arguments("1 1\n1 ?\n", "line 2: value 2 is unknown"),
                arguments("101\n010\n101\n\n111\n010\n010\n", "--format art"),
                arguments("#.#\n.#\n", "line 2: this row has 2 cells"),
                arguments("#.#\n.#.\n\n#.#\n.#.\n###\n", "line 4: this grid is 3x3, but the first is 3x2"),
                arguments("#.#.\n.#..\n#.l.\n", "line 3: \"l\" is neither"),
                arguments("2 3 2\n\n#.#\n.#.\n", "count line \"2 3 2\""),
                arguments("# #\n# #\n", "use . for paper"),
                arguments("0041:" + "0".repeat(32) + "\n0042:" + "0".repeat(64), "line 2: this glyph is 16x16"));
    }

    @ParameterizedTest
    @MethodSource("refusals")
    void saysWhatIsWrongOrAmbiguous(String text, String message) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }
}
