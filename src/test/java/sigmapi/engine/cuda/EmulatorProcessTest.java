package sigmapi.engine.cuda;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sigmapi.engine.cuda.FreshProcess.Outcome;
import sigmapi.engine.cuda.FreshProcess.Task;

/** What the emulator does for a whole process, as under native/emulate. */
class EmulatorProcessTest {
    @TempDir
    Path folder;

    @BeforeEach
    void needsEmulator() {
        Emulator.assumeInUse();
    }

    @Test
    void aLeakFailsTheProcess() throws Exception {
        assertThat(FreshProcess.run(Task.LEAK, folder, Map.of()))
                .isEqualTo(new Outcome(70, "sigmapi emulator: leaked 1 allocations, with 100 bytes on the device"));
    }

    @ParameterizedTest
    @CsvSource({
        "SIGMAPI_EMULATOR_MEMORY, 100, 0, ''",
        "SIGMAPI_EMULATOR_MEMORY, 99, 1, but was: 2",
        "SIGMAPI_EMULATOR_MEMORY, 2G, 70, not a number of bytes",
        "SIGMAPI_EMULATOR_FAIL, cuMemAlloc:1, 1, but was: 2",
        "SIGMAPI_EMULATOR_FAIL, any:1, 1, but was: 100",
        "SIGMAPI_EMULATOR_FAIL, cuMemAlloc, 70, not a call and a count"
    })
    void obeysItsEnvironment(String variable, String value, int status, String output) throws Exception {
        Outcome outcome = FreshProcess.run(Task.ALLOCATE, folder, Map.of(variable, value));
        assertThat(outcome.output()).contains(output);
        assertThat(outcome.status()).isEqualTo(status);
    }
}
