package sigmapi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.Optional;
import sigmapi.engine.cuda.CudaProvider;
import sigmapi.engine.cuda.Emulator;

/** Decides whether a test that needs CUDA runs, is skipped or fails. */
public final class CudaTests {
    private CudaTests() {}

    /**
     * Skips the test, with the reason, where there is neither a card nor the emulator. It fails instead if CUDA ought
     * to work: on the emulator, or when {@code -Dsigmapi.gpu} is set.
     */
    public static void assumeCuda() {
        String mode = System.getProperty("sigmapi.gpu");
        boolean emulated = Emulator.folder().isPresent();
        if (mode != null) {
            assertThat(mode).as("-Dsigmapi.gpu").isIn("required", "emulated");
            assertThat(emulated)
                    .as("whether the emulator is in use, with -Dsigmapi.gpu=%s", mode)
                    .isEqualTo(mode.equals("emulated"));
        }
        Optional<String> problem = CudaProvider.problem();
        if (emulated || mode != null) {
            assertThat(problem).as("what keeps CUDA from working").isEmpty();
        }
        assumeTrue(
                problem.isEmpty(),
                () -> problem.orElseThrow() + "; nor is there the emulator, which needs g++ on x86-64 Linux");
    }
}
