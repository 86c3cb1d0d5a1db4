package sigmapi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import sigmapi.engine.cuda.Emulator;
import sigmapi.io.ModelFile;
import sigmapi.io.OutputFile;
import sigmapi.model.Patterns;

/** Real processes that are stopped, killed, or short of disk. */
@DisabledOnOs(OS.WINDOWS)
class LongRunsTest {
    private static final int PATTERNS = 150;
    /** Far more patterns than pairs can hold. */
    private static final String HOPELESS = "train @p --sizes 2 ";

    private static final String ENDLESS = HOPELESS + "-o @m --log @log --max-epochs 100000000 ";
    private static final String LARGE = "train @p -o @m --rule hebb --sizes 6 --form weights --backend cpu";

    @TempDir
    Path folder;

    private Shell shell;
    private byte[] finishedModel;

    @BeforeEach
    void trainAnEarlierModel() throws IOException {
        shell = new Shell(folder);
        Patterns patterns = Patterns.random(48, PATTERNS, 0.5, 1);
        shell.write(
                "p",
                IntStream.range(0, PATTERNS)
                        .mapToObj(p -> Arrays.toString(patterns.row(p)).replaceAll("[\\[\\]]", ""))
                        .collect(Collectors.joining("\n")));
        shell.run("train @p -o @m --rule hebb").succeeded();
        finishedModel = Files.readAllBytes(file("m"));
    }

    @Test
    void sigtermSavesACheckpointThatGuardsItself() throws IOException, InterruptedException {
        try (Child child = Child.start(folder, "", ENDLESS + "--backend cpu --form overlaps")) {
            child.await(() -> file("log").toFile().length() > 0);
            child.process().destroy();
            assertThat(child.status()).isEqualTo(143);
            assertThat(child.said()).contains("saved m.checkpoint", "--resume");
        }
        assertRefused(HOPELESS + "-o @m", "add --resume");
        assertRefused(ENDLESS + "--resume --margin 1", "margin 0.0, not 1.0");
        assertRefused(HOPELESS + "-o @other --resume", "there is no");
        Path other = shell.write("other", "step,pattern,wrong\n" + "1,1,9\n".repeat((int) checkpointSteps()));
        assertRefused(HOPELESS + "-o @m --resume --log @other", "does not hold");
        Files.delete(other);
        assertResumesAsIfUnbroken();
    }

    @Test
    void aKilledRunGoesOnFromItsLastCheckpoint() throws IOException, InterruptedException {
        try (Child child = Child.start(folder, "", ENDLESS + "--backend cpu --checkpoint-every 0")) {
            child.await(() -> Files.exists(file("m.checkpoint")));
            long logged = file("log").toFile().length();
            child.await(() -> file("log").toFile().length() > logged);
        }
        assertResumesAsIfUnbroken();
    }

    @Test
    void aDeviceErrorLeavesTheCheckpoint() throws IOException, InterruptedException {
        Emulator.assumeInUse();
        try (Child child = Child.start(folder, "", ENDLESS + "--backend cuda --form weights")) {
            child.await(() -> file("log").toFile().length() > 0);
            child.process().destroy();
            assertThat(child.status()).as(child.said()).isEqualTo(143);
        }
        String fault = "export SIGMAPI_EMULATOR_FAIL=cuMemcpyDtoH:4";
        try (Child child = Child.start(folder, fault, ENDLESS + "--backend cuda --resume --checkpoint-every 0")) {
            assertThat(child.status()).isEqualTo(1);
            assertThat(child.said()).contains("cuMemcpyDtoH failed");
        }
        assertResumesAsIfUnbroken();
    }

    @Test
    void killedWritesLeaveTheOldModelAndDoNotPileUp() throws IOException, InterruptedException {
        List<Path> seen = new ArrayList<>();
        for (int round = 0; round < 2; round++) {
            try (Child child = Child.start(folder, "", LARGE)) {
                child.await(() -> !seen.containsAll(drafts()));
            }
            seen.addAll(drafts());
            assertThat(drafts()).hasSizeLessThan(2);
            if (!drafts().isEmpty()) {
                assertThat(file("m")).hasBinaryContent(finishedModel);
            }
            shell.run("info @m").succeeded();
            finishedModel = Files.readAllBytes(file("m"));
        }
        shell.run("train @p -o @m --rule hebb").succeeded();
        assertThat(drafts()).isEmpty();
    }

    @Test
    void aLiveWriteIsNotTakenForALeftover() throws IOException {
        OutputFile.write(file("m"), out -> {
            out.write(finishedModel);
            OutputFile.write(file("m"), OutputStream::flush);
            try (Child child = Child.start(folder, "", "train @p -o @m --rule hebb --sizes 2")) {
                assertThat(child.process().onExit().join().exitValue()).isZero();
            }
        });
        assertThat(file("m")).hasBinaryContent(finishedModel);
    }

    @Test
    void writesThatFailCostNeitherTheRunNorTheOldModel() throws IOException, InterruptedException {
        String line = HOPELESS + "-o @m --max-epochs 100000000 --backend cpu --checkpoint-every 0";
        try (Child child = Child.start(folder, "ulimit -f 2", line)) {
            child.await(() -> child.said().contains("Training goes on"));
            child.process().destroy();
            assertThat(child.status()).isEqualTo(143);
            assertThat(child.said())
                    .containsOnlyOnce("Training goes on without a new checkpoint")
                    .contains("sigmapi: writing m.checkpoint failed");
        }
        try (Child child = Child.start(folder, "ulimit -f 2", HOPELESS + "-o @m --max-epochs 2")) {
            assertThat(child.status()).isEqualTo(1);
            assertThat(child.said()).startsWith("sigmapi: writing m failed").hasLineCount(1);
        }
        assertThat(file("m")).hasBinaryContent(finishedModel);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("p", "m");
    }

    @Test
    void aModelThatCannotFitItsDiskIsRefusedAtOnce() {
        assertRefused("train @p -o @m --sizes 24 --lambda 0.1 --form weights --backend cpu", "of disk");
    }

    @Test
    void onlyAHopelessRunSaysThatItsErrorsHaveStoppedFalling() {
        assertThat(shell.run(HOPELESS + "-o @m --max-epochs 70").err())
                .containsOnlyOnce("stopped falling by epoch 32")
                .contains("--order");
        assertThat(shell.run("train @p -o @m --margin 1").succeeded().err()).doesNotContain("stopped falling");
    }

    @Test
    void twentyProcessesShareAnOutput() throws IOException, InterruptedException {
        shell.write("few", "1 1 1 -1\n-1 1 -1 1\n");
        String backend = Emulator.folder().isPresent() ? "cuda" : "cpu";
        List<Child> children = new ArrayList<>();
        try {
            while (children.size() < 20) {
                children.add(Child.start(folder, "", "train @few -o @m --form weights --backend " + backend));
            }
            for (Child child : children) {
                assertThat(child.status()).as(child.said()).isZero();
            }
        } finally {
            for (Child child : children) {
                child.close();
            }
        }
        assertThat(shell.run("info @m --json").json()).containsEntry("patterns", 2);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("p", "few", "m");
    }

    private void assertResumesAsIfUnbroken() throws IOException {
        assertThat(file("m")).hasBinaryContent(finishedModel);
        long steps = checkpointSteps();
        String line = HOPELESS + "--backend cpu --form weights --json --max-epochs " + (steps / PATTERNS + 3);
        Shell.Result resumed = shell.run(line + " -o @m --log @log --resume");
        assertThat(resumed.status()).as(resumed.err()).isEqualTo(3);
        assertThat(resumed.json()).containsEntry("resumedFrom", (int) steps);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("p", "m", "log");
        assertThat(shell.run(line + " -o @whole --log @whole.log").json()).containsEntry("resumedFrom", null);
        assertThat(file("m")).hasSameBinaryContentAs(file("whole"));
        assertThat(file("log")).hasSameBinaryContentAs(file("whole.log"));
    }

    private void assertRefused(String line, String reason) {
        Shell.Result result = shell.run(line);
        assertThat(result.status()).as(result.err()).isEqualTo(2);
        assertThat(result.err()).hasLineCount(1).contains(reason);
    }

    private long checkpointSteps() {
        try (ModelFile file = ModelFile.open(file("m.checkpoint"))) {
            return file.checkpoint().orElseThrow().steps();
        }
    }

    /** Those that are being written, or were when their writer died. */
    private List<Path> drafts() {
        return Arrays.stream(folder.toFile().listFiles(file -> file.getName().endsWith(".tmp") && file.length() > 0))
                .map(file -> file.toPath())
                .toList();
    }

    private Path file(String name) {
        return folder.resolve(name);
    }
}
