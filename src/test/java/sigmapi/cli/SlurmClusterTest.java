package sigmapi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import sigmapi.study.SmallStudies;

/** Runs on the private Slurm of .ci/with-slurm, and never on any other. */
class SlurmClusterTest {
    private static final String STUDY =
            "study grid -o @out --neurons 20 --patterns 4 --sizes 3 --lambda 0,1 --rule hebb,perceptron --seeds 3";
    private static final String SLURM = " --slurm --jobs 3 --partition trials --time 5 --gpus 1 --json";

    @Test
    @Timeout(300)
    void aCancelledAndResubmittedStudyGivesTheTablesOfALocalRun(@TempDir Path root) throws Exception {
        String slurm = Objects.requireNonNullElse(
                System.getenv("SIGMAPI_TEST_SLURM"), "it needs the Slurm that .ci/with-slurm starts");
        assumeTrue(slurm.equals("running"), slurm);
        Path first = Files.createDirectory(root.resolve("it's a \"study\" of 5%j \\ $HOME"));
        Path out = first.resolve("out");

        List<?> held = jobs(new Shell(first).run(STUDY + SLURM + " --sbatch-option=--hold"));
        call("scontrol", "release", held.get(0) + "_2");
        awaitEnd(held.get(0) + "_2");
        call("scancel", held.get(0).toString());
        call("scontrol", "release", held.get(1).toString());
        awaitEnd(held.get(1).toString());
        assertThat(out.resolve("report.html")).content(UTF_8).contains("lambda 1, Hebb: trial 1, 3</li>");
        assertThat(out.resolve("slurm/report-" + held.get(1) + ".log"))
                .content()
                .contains("6 of 18 trials");

        Path second = Files.move(first, root.resolve("it's \"moved\""));
        out = second.resolve("out");
        List<?> again = jobs(new Shell(second).run(STUDY + SLURM));
        awaitEnd(again.get(1).toString());
        assertThat(out.resolve("slurm/report-" + again.get(1) + ".log"))
                .content()
                .contains("18 of 18 trials");
        new Shell(root).run(STUDY).succeeded();
        assertThat(SmallStudies.tables(out)).isNotEmpty().isEqualTo(SmallStudies.tables(root.resolve("out")));
    }

    private static List<?> jobs(Shell.Result result) throws IOException {
        return (List<?>) result.succeeded().json().get("jobs");
    }

    private static void awaitEnd(String job) throws IOException, InterruptedException {
        while (call("squeue", "--noheader", "--array", "--format=%i").lines().anyMatch(job::equals)) {
            Thread.sleep(200);
        }
    }

    private static String call(String... words) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(words).redirectErrorStream(true).start();
        String answer = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(answer).isZero();
        return answer;
    }
}
