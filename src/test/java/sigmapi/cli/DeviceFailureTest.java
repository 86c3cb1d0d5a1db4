package sigmapi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sigmapi.engine.cuda.Emulator;

class DeviceFailureTest {
    private static final String COPY = "cuMemcpyDtoH";

    @RegisterExtension
    final Emulator emulator = new Emulator();

    /** The last copies from the device happen while the model is being written. */
    @ParameterizedTest
    @ValueSource(strings = {"weights", "overlaps"})
    void aFailedCopyLeavesTheOldModel(String form, @TempDir Path folder) throws IOException {
        Shell shell = new Shell(folder).typing("1 1 1 -1\n-1 1 -1 1\n");
        String train = "train - -o @m --max-epochs 1 --backend cuda --form " + form;
        long before = emulator.calls(COPY);
        assertThat(shell.run(train).status()).isEqualTo(3);
        long copies = emulator.calls(COPY) - before;
        shell.run("train - -o @m --backend reference").succeeded();
        byte[] old = Files.readAllBytes(folder.resolve("m"));

        assertThat(copies).isPositive();
        for (long nth = 1; nth <= copies; nth++) {
            emulator.fail(COPY, nth);
            Shell.Result result = shell.run(train);
            if (emulator.failurePending()) {
                break; // batches are sized by time, so this run made fewer copies than the first
            }
            assertThat(result.status()).as(result.err()).isEqualTo(1);
            assertThat(result.err()).hasLineCount(1).doesNotContain("internal error");
            assertThat(folder.resolve("m")).hasBinaryContent(old);
            assertThat(folder.toFile().list()).containsExactly("m");
        }
    }
}
