package sigmapi.engine.cuda;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Controls the CUDA emulator from a test: {@code @RegisterExtension final Emulator emulator = new Emulator();}.
 *
 * <p>The test is skipped where the emulator is not in use. Afterwards the settings are put back, and the test fails if
 * it leaked memory or left a violation untaken. Calls are named as in the driver, without a suffix such as {@code _v2}.
 */
public final class Emulator implements BeforeEachCallback, AfterEachCallback {
    /** Stands for a call of any kind. */
    public static final String ANY = "any";

    private boolean started;
    private long memoryBefore;
    private long allocationsBefore;

    /** The emulator's folder, if this JVM was started on it. */
    public static Optional<Path> folder() {
        return Optional.ofNullable(System.getenv("SIGMAPI_EMULATOR"))
                .map(Path::of)
                .filter(folder -> Files.exists(folder.resolve("libcuda.so.1")));
    }

    /** Skips the test unless it runs on the emulator, or fails it if {@code -Dsigmapi.gpu=emulated} demands that. */
    public static Path assumeInUse() {
        String mode = System.getProperty("sigmapi.gpu");
        assumeFalse("required".equals(mode), "this test needs the emulator, and the tests are running on a real card");
        String reason = "the CUDA emulator is not built: it needs g++ on x86-64 Linux";
        if ("emulated".equals(mode)) {
            assertThat(folder()).withFailMessage(reason).isPresent();
        }
        assumeTrue(folder().isPresent(), reason);
        return folder().orElseThrow();
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        System.load(assumeInUse().resolve("libcuda.so.1").toString());
        memoryBefore = memory();
        allocationsBefore = liveAllocations();
        started = true;
    }

    @Override
    public void afterEach(ExtensionContext context) {
        if (started) {
            disarm();
            setMemory(memoryBefore);
            assertThat(takeViolations()).as("misuses of the device").isEmpty();
            assertThat(liveAllocations()).as("live allocations").isEqualTo(allocationsBefore);
        }
    }

    /** Makes the nth such call from now fail, once, with a status that is usual for it. */
    public void fail(String call, long nth) {
        plan(call + ":" + nth);
    }

    /** Makes the nth such call from now fail, once, with the given status. */
    public void fail(String call, long nth, int status) {
        plan(call + ":" + nth + ":" + status);
    }

    /** Calls off a failure that has not happened yet. */
    public void disarm() {
        plan("");
    }

    /** How often the call has been made in this process. */
    public long calls(String call) {
        long count = callCount(call);
        assertThat(count).withFailMessage("the emulator has no call %s", call).isNotNegative();
        return count;
    }

    /** The misuses of the device since the last time. Taking them keeps them from failing the test. */
    public List<String> takeViolations() {
        return takeViolationLines().lines().toList();
    }

    /** Whether a planned failure is still to come. */
    public native boolean failurePending();

    /** The device and pinned allocations that have not been freed. */
    public native long liveAllocations();

    /** The bytes allocated on the device. */
    public native long usedBytes();

    /** The size of the device's memory in bytes. */
    public native long memory();

    /** Sets the size of the device's memory until the test ends. */
    public native void setMemory(long bytes);

    private static void plan(String plan) {
        assertThat(planFailure(plan))
                .withFailMessage("the emulator cannot fail %s", plan)
                .isTrue();
    }

    private static native boolean planFailure(String plan);

    private static native long callCount(String call);

    private static native String takeViolationLines();
}
