package sigmapi.engine.cuda;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sigmapi.engine.cuda.FreshProcess.Outcome;
import sigmapi.engine.cuda.FreshProcess.Task;

class NativesTest {
    private static final Outcome PRODUCTS = new Outcome(0, "[14, -634][47.0, 69.0, 63.0, 93.0]");

    @TempDir
    Path temporary;

    @TempDir
    Path libraries;

    private Path emulator;

    @BeforeEach
    void findEmulator() {
        emulator = Emulator.assumeInUse();
    }

    /** JUnit warns when it has to delete a link that leads out of its folder. */
    @AfterEach
    void removeDriver() throws IOException {
        Files.deleteIfExists(libraries.resolve("libcuda.so.1"));
    }

    @Test
    void leavesNothingInTheTemporaryFolder() throws Exception {
        assertThat(FreshProcess.run(Task.MULTIPLY, temporary, Map.of())).isEqualTo(PRODUCTS);
        assertThat(temporary).isEmptyDirectory();
    }

    @Test
    void ignoresAFileUnderJCudasUsualName() throws Exception {
        Files.writeString(temporary.resolve("libJCudaDriver-12.6.0-linux-x86_64.so"), "not a library");
        assertThat(FreshProcess.run(Task.ALLOCATE, temporary, Map.of())).isEqualTo(new Outcome(0, ""));
    }

    @Test
    void explainsATemporaryFolderThatCannotBeUsed() throws Exception {
        Outcome outcome = FreshProcess.run(Task.ALLOCATE, temporary.resolve("absent"), Map.of());
        assertThat(outcome.output()).contains("could not be unpacked", "set -Djava.io.tmpdir");
    }

    @Test
    void saysThatThereIsNoDriverWithoutUnpacking() throws Exception {
        assumeTrue(Natives.DRIVER_TRACES.stream().map(Path::of).noneMatch(Files::exists), "a driver is installed");
        Outcome outcome = FreshProcess.run(Task.ALLOCATE, temporary.resolve("absent"), Map.of("LD_LIBRARY_PATH", ""));
        assertThat(outcome.output()).contains("no NVIDIA driver is installed");
    }

    @Test
    void explainsADamagedDriver() throws Exception {
        Files.writeString(libraries.resolve("libcuda.so.1"), "not a library");
        Outcome outcome = FreshProcess.run(Task.ALLOCATE, temporary, Map.of("LD_LIBRARY_PATH", libraries.toString()));
        assertThat(outcome.output())
                .contains("libcuda.so.1", "reinstall the driver")
                .hasLineCount(1);
        assertThat(temporary).isEmptyDirectory();
    }

    @Test
    void bridgesToCublas13WhereThereIsNo12() throws Exception {
        Files.createSymbolicLink(libraries.resolve("libcuda.so.1"), emulator.resolve("libcuda.so.1"));
        String driverOnly = libraries.toString();
        Path toolkit = emulator.resolve("cuda13");

        Outcome neither = multiply(driverOnly, "");
        assumeTrue(neither.status() == 2, "a real cuBLAS is installed, and would be loaded first");
        assertThat(neither.output())
                .contains("cuBLAS did not load", "toolkit 12 or 13")
                .hasLineCount(1);

        assertThat(multiply(driverOnly + ":" + toolkit.resolve("lib64"), "")).isEqualTo(PRODUCTS);
        assertThat(multiply(driverOnly, toolkit.toString())).isEqualTo(PRODUCTS);
        assertThat(temporary).isEmptyDirectory();
    }

    private Outcome multiply(String libraryPath, String cudaHome) throws IOException, InterruptedException {
        return FreshProcess.run(
                Task.MULTIPLY, temporary, Map.of("LD_LIBRARY_PATH", libraryPath, "CUDA_HOME", cudaHome));
    }
}
