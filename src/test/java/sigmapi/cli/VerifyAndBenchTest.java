package sigmapi.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.DOUBLE;
import static org.assertj.core.api.InstanceOfAssertFactories.LIST;
import static org.assertj.core.api.InstanceOfAssertFactories.MAP;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sigmapi.Backend;
import sigmapi.CudaTests;
import sigmapi.Form;
import sigmapi.Training;
import sigmapi.engine.cuda.Emulator;
import sigmapi.verify.Coverage;
import sigmapi.verify.Difference;
import sigmapi.verify.Verdict;

class VerifyAndBenchTest {
    private static final String PATTERNS = "1 1 1 0 0 0\n1 0 1 0 1 0\n1 1 0 0 1 1\n";

    @TempDir
    Path folder;

    @Test
    void verifyNamesWhatItComparedAndBothTimes() {
        assertThat(run("verify - --backend cpu --margin 1").succeeded().out())
                .containsSubsequence(
                        "weights form: agrees",
                        "all weights throughout",
                        "a step on cpu",
                        "a step on the reference",
                        "overlaps form: agrees")
                .doesNotContain("sampled");
    }

    @Test
    void verifySaysWhenItSampled() {
        assertThat(run("verify - --backend cpu --rule hebb --seconds 1e-6")
                        .succeeded()
                        .out())
                .contains("sampled weights", "the reference would take too long", "the backend's own fields")
                .doesNotContain("compared", "on the reference");
    }

    @Test
    void verifyPrintsJson() throws IOException {
        assertThat(run("verify - --backend cpu --form overlaps --json")
                        .succeeded()
                        .json())
                .containsEntry("agrees", true)
                .extractingByKey("forms", LIST)
                .singleElement(MAP)
                .containsEntry("form", "overlaps")
                .containsEntry("difference", null);
    }

    @Test
    void aDifferenceIsWordedAndExitsWithFour() {
        Verdict.Check check = new Verdict.Check(
                Form.WEIGHTS,
                Training.Outcome.CONVERGED,
                9,
                new Coverage(true, 0, true, 0, 0, 0, 0, 0, List.of()),
                Optional.empty(),
                Optional.empty(),
                Optional.of(new Difference(7, 7, "the weight of {1, 2}", Double.NaN, 4)));
        VerifyReport report = new VerifyReport(new Verdict(Backend.CPU, "1 core", List.of(check), List.of()));
        assertThat(report.status()).isEqualTo(4);
        assertThat(report.lines())
                .containsExactly(
                        "cpu (1 core), weights form: DIFFERS from the reference",
                        "  step 7: the weight of {1, 2} is NaN, not 4");
    }

    @Test
    void benchMeasuresEachNetworkInEachForm() throws IOException {
        String line = "bench --backend cpu --neurons 20,24 --patterns 5,6 --probes 7 --noise 0 --seconds 0.02";
        assertThat(run(line).succeeded().out().lines()).hasSize(6);
        assertThat(run(line + " --json").succeeded().json())
                .extractingByKey("rows", LIST)
                .hasSize(4)
                .last(MAP)
                .containsEntry("form", "overlaps")
                .containsEntry("sets", 24 + 276 + 2024)
                .containsEntry("patterns", 6)
                .containsEntry("probes", 7)
                .extractingByKey("stepSeconds", DOUBLE)
                .isPositive();
    }

    @Test
    void benchNeverTimesTheEmulator() {
        CudaTests.assumeCuda();
        assumeTrue(Emulator.folder().isPresent(), "the card is real");
        assertThat(run("bench --backend cuda").status()).isEqualTo(2);
        Shell.Result both =
                run("bench --neurons 12 --patterns 2 --seconds 0.01").succeeded();
        assertThat(both.out()).contains("cpu").doesNotContain("cuda");
        assertThat(both.err()).contains("emulator");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "bench --neurons 8,9,10 --patterns 1,2",
                "bench --patterns 0",
                "bench --neurons 0",
                "bench --seconds NaN",
                "bench --probes -1",
                "bench --noise 2 --backend cpu",
                "verify - --seconds 0"
            })
    void impossibleOptionsGetOneLine(String line) {
        Shell.Result result = run(line);
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err().lines()).hasSize(1);
    }

    private Shell.Result run(String line) {
        return new Shell(folder).typing(PATTERNS).run(line);
    }
}
