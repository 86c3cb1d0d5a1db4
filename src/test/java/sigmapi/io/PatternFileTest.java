package sigmapi.io;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import sigmapi.model.BadInputException;
import sigmapi.model.Patterns;

class PatternFileTest {
    private static final Patterns CLEAN = Patterns.of(new int[] {1, -1, 1}, new int[] {-1, -1, 1});

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 -1 1\n-1 -1 1\n",
                "1 0 1\n0 0 1",
                "101\n001\n",
                "\uFEFF1,-1,1\r\n-1,-1,1\r\n",
                "1;0;1\r0;0;1\r",
                "  +1\t-1\t+1 \n\n\t\t\n-1\t-1\t+1\n\n",
                "1, 0, 1,\n,,,\n0, 0, 1,\n",
                ",,1,0,1\n,,0,0,1\n",
                "\"1\",\"0\",\"1\"\n'0','0','1'\n",
                "| 1 | 0 | 1 |\n| 0 | 0 | 1 |\n",
                "1.000e+00 -1.000e+00 1.000E+00\n-1. -1.0 0.1e1\n",
                "1,0;0,0;1,0\n0,0;0,0;1,0\n",
                "1,00\t0,00\t1,00\n0,00\t0,00\t1,00\n",
                "TRUE,False,true\nfalse,FALSE,True\n",
                "1\u00A0\u22121\u00A01\n\u22121 \u22121 1\n",
                "# first\n% second\n1 0 1# A\n// third\n0 0 1 // B\n",
                "My patterns, run 1 of 2026\n\npixel 1,pixel 2,pixel 3\n1,0,1\n0,0,1\n",
                "sep=;\na;b;c\n1;0;1\n0;0;1\n",
                "0,1,2\n1,0,1\n0,0,1\n",
                ",0,1,2\n0,1,0,1\n1,0,0,1\n",
                "\"\",\"V1\",\"V2\",\"V3\"\n\"A\",1,0,1\n\"B\",0,0,1\n",
            })
    void readsTablesAsPeopleSaveThem(String text) {
        assertThat(read(text)).isEqualTo(CLEAN);
        assertThat(PatternFile.read(byteByByte(text), "in")).isEqualTo(CLEAN);
    }

    static Stream<Arguments> refusals() {
        return Stream.of(
                arguments("", "in holds no patterns"),
                arguments("# only a remark\n\n", "in holds no patterns"),
                arguments("yes no\nno yes\n", "line 1: value 1 is \"yes\""),
                arguments("1 0 1\r\n\r\n1 0\r\n", "line 3: this pattern has 2 values, but the one on line 1 has 3"),
                arguments("1 0 1\n1 x 0\n", "line 2: value 2 is \"x\""),
                arguments("1 x 1\n1 0 0\n", "line 1: value 2 is \"x\""),
                arguments("x 1\n1 0\n", "line 1: value 1 is \"x\""),
                arguments("about 1,0,1\n1,0,0\n", "line 1: value 1 is \"about\""),
                arguments("NaN,NaN\n1,0\n", "line 1: value 1 is \"NaN\""),
                arguments("01x1\n0101\n", "line 1: value 1 is \"01x1\""),
                arguments("1,0\n#N/A,1\n", "line 2: value 1 is \"#N/A\""),
                arguments("1 0\n1 0\nTotal\n", "line 3: value 1 is \"Total\""),
                arguments("1 0.5\n", "line 1: value 2 is 0.5 among"),
                arguments("1 1.0e+01\n", "line 1: value 2 is 10 among"),
                arguments("0001 0000\n", "line 1: value 1 is \"0001\""),
                arguments("1 0001\n", "line 1: value 2 is \"0001\""),
                arguments("[[1,0],[0,1]]\n", "line 1: value 1 is \"[[1\""),
                arguments("1,,1\n", "line 1: value 2 is missing"),
                arguments("1,1,\n,1,1\n", "line 2: this pattern starts in another column"),
                arguments("1 -1\n1 0\n", "both -1 (line 1) and 0 (line 2)"),
                arguments("1 \u001B[2J\n", "is \"?[2J\""));
    }

    @ParameterizedTest
    @MethodSource("refusals")
    void namesThePlaceOfBadInput(String text, String message) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void asksForUtf8() {
        InputStream wide = new ByteArrayInputStream("\uFEFF1 0\n".getBytes(UTF_16LE));
        assertThatThrownBy(() -> PatternFile.read(wide, "in")).hasMessageContaining("save the table as text in UTF-8");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 63, 64, 65, 1000, 70_001})
    void readsWhatItWrites(int neurons) throws IOException {
        Patterns patterns = Patterns.random(neurons, 3 + 100_000 / neurons, 0.5, neurons);
        assertThat(read(write(patterns))).isEqualTo(patterns);
    }

    @Test
    void writesOnesAndMinusOnes() throws IOException {
        assertThat(write(CLEAN)).isEqualTo("1 -1 1\n-1 -1 1\n");
    }

    @Test
    void randomTextIsReadOrRefusedInOneLine() {
        String[] pieces = {"1", "0", "-1", "1", " ", " ", ",", ";", "\n", "\r", "#", "/", "e+", ".", "\"", "x", "\u00A0"
        };
        Random random = new Random(1);
        for (int round = 0; round < 20_000; round++) {
            StringBuilder text = new StringBuilder();
            random.ints(random.nextInt(12), 0, pieces.length).forEach(piece -> text.append(pieces[piece]));
            try {
                assertThat(read(text.toString()).count()).isPositive();
            } catch (BadInputException refusal) {
                assertThat(refusal.getMessage())
                        .as("for %s", text)
                        .startsWith("in")
                        .hasLineCount(1);
            }
        }
    }

    private static Patterns read(String text) {
        return PatternFile.read(new ByteArrayInputStream(text.getBytes(UTF_8)), "in");
    }

    private static String write(Patterns patterns) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        PatternFile.write(patterns, out);
        return out.toString(UTF_8);
    }

    /** As a slow pipe would, so that every line end and byte order mark falls across two reads. */
    private static InputStream byteByByte(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8)) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                return super.read(into, offset, Math.min(1, length));
            }
        };
    }
}
