package sigmapi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MinimizeTest {
    @TempDir
    Path folder;

    @Test
    void solvesTheExamplesInTheirOwnTerms() throws IOException {
        assertThat(run("", "examples/formula.txt").out()).isEqualTo("state: 1 1 -1 1\nenergy: -9\n");
        assertThat(run("", "examples/knapsack.qubo --json").json())
                .containsEntry("state", List.of(1, 0, 1, 1, 0))
                .containsEntry("energy", -1228)
                .containsEntry("cut", null);
        assertThat(run("", "examples/petersen.txt --max-cut --seconds 1e6 --target 12 --json")
                        .json())
                .containsEntry("cut", 12)
                .containsEntry("energy", -9)
                .containsEntry("reachedTarget", true);
    }

    @Test
    void findsThePatternThatAModelWasTaught() throws IOException {
        Shell shell = new Shell(folder).typing("1 -1 -1 1 1 -1 1\n");
        shell.run("train - -o @m --rule hebb --sizes 3 --backend cpu").succeeded();
        assertThat(run(shell.run("export @m").out(), "- -o @state").out()).isEqualTo("energy: -35\n");
        assertThat(folder.resolve("state")).hasContent("1 -1 -1 1 1 -1 1");
    }

    @Test
    void repeatedTermsAddUpInDecimal() {
        assertThat(run("3: 0.1\n3: 0.2\n1 3: -5\n3 1: 5\n", "-").out()).endsWith(" -1 1\nenergy: -0.3\n");
        assertThat(run("p qubo 0 3 2 2\n0 0 1\n2 2 1\n0 2 -1.5\n2 0 -1.5\n", "-")
                        .out())
                .isEqualTo("state: 1 0 1\nenergy: -1\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3 3\n1 2 2.5\n2 3 1\n1 3 -1\n",
                "\uFEFF3 3\r\n\r\n1\t2\t2.5\r\n2 3 1.0\r\n3 1 -1",
                "My graph\n3,3,\nfrom,to,weight\n1,2,2.5\n,,\n2,3,1\n1,3,-1\n",
                "3;3;\n1;2;2,5\n2;3;1\n1;3;-1\n",
                "%%MatrixMarket matrix\n3 3 3\n2 1 2.5\n3 2 1\n3 1 -1\n",
                "c loops and repeats\n4 4 # counts\n1 2 2\n1 2 1.5\n4 4 7\n2 3 -1\n"
            })
    void readsGraphsAsPeopleSaveThem(String graph) {
        assertThat(run(graph, "- --max-cut").succeeded().out()).endsWith("cut: 3.5\n");
    }

    @Test
    void edgesWithoutWeightsWeighOne() {
        assertThat(run("3 3\n1 2\n2 3\n1 3\n", "- --max-cut").out()).endsWith("cut: 2\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "3 2/1 2 1|--max-cut|line 1: the header counts 2 edges, but the file has 1",
                "3 1/1 2 1/2 3 1|--max-cut|line 1: the header counts 1 edges, but the file has 2",
                "3 1/1 4 1|--max-cut|line 2: there is no vertex \"4\": use 1 to 3",
                "3 1/0 1 1|--max-cut|line 2: there is no vertex \"0\"",
                "3 1/1 2 NaN|--max-cut|line 2: the weight is \"NaN\"",
                "3 1/1 2 1e999|--max-cut|line 2: the weight is \"1e999\"",
                "3 1/1 2 1e300|--max-cut|line 2: the weight is 1.0E300",
                "3 2/1 2 5/2 3|--max-cut|line 3: the weight is missing",
                "3 2/1 2/2 3 5|--max-cut|line 3: \"5\" is one value too many",
                "3 1/1,,1|--max-cut|line 2: the second vertex is missing",
                "1 2 1/2 3 1|--max-cut|line 1: this is no header",
                "99999999999 0|--max-cut|line 1: the header's first count is 99999999999",
                "# nothing|--max-cut|has no header",
                "800 1/1 2 1||line 1: the weight is missing",
                "1 2: 1/2 3: inf||line 2: the weight is \"inf\"",
                "1 1: 1||line 1: the set {1, 1} repeats neuron 1",
                "# nothing||holds no terms",
                "p qubo 0 2 1 0/2 2 1||line 2: there is no variable \"2\": use 0 to 1",
                "p qubo 0 2 1 1/0 0 1||line 1: the header counts 1 couplers, but the file has 0",
                "p qubo 0 2 1 0/0 0 1|--max-cut|is a QUBO, not a graph",
                "1: 1|--seconds 0|the search time is 0",
                "1: 1|--seconds 1 --sweeps 5|leave one out",
                "1: 1|--sweeps 0|the sweep count is 0",
                "1: 1|--replicas 0|the number of replicas is 0",
                "1: 1|--target NaN|the target is NaN",
                "1: 1|--form overlaps|needs stored patterns"
            })
    void refusesBadInputInOneLine(String text, String options, String message) {
        Shell.Result result = run(text.replace('/', '\n'), "- " + (options == null ? "" : options));
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).hasLineCount(1).contains(message);
    }

    private Shell.Result run(String input, String arguments) {
        return new Shell(folder).typing(input).run("minimize " + arguments + " --backend cpu");
    }
}
