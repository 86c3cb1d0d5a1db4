package sigmapi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sigmapi.model.Patterns;

class DemoTest {
    @ParameterizedTest
    @CsvSource({"UTF-8,██▀██▀██", "US-ASCII,88\"88\"88"})
    void theWordComesBackInAnyEncoding(Charset charset, String middleOfM) {
        String shown = new Shell(Path.of(""), "", charset, true)
                .run("demo")
                .succeeded()
                .out();
        assertThat(shown)
                .contains("it is taught 3", "it holds 0", "holds 26 of 26", "restores 0 exactly, and the second 260")
                .containsOnlyOnce(middleOfM)
                .doesNotContain("?");
        assertThat(shown.lines()).allMatch(line -> line.length() <= 80);
    }

    @Test
    void aCharacterHoldsTwoRows() {
        Patterns three = Patterns.of(new int[] {1, 0, 1, 1, 0, 1}, new int[] {0, 1, 0, 0, 1, 0});
        assertThat(new Gallery(2, ".^_#").draw(three)).containsExactly(" #_ .^", " .^ ^.");
    }
}
