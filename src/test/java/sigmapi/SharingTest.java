package sigmapi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.management.UnixOperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import sigmapi.io.ModelFile;
import sigmapi.model.Model;
import sigmapi.model.Patterns;

/** A program that runs for long may share a memory among its threads, and open and close as many as it likes. */
class SharingTest {
    private static final Patterns PATTERNS = Samples.storable(12, 5);
    private static final int THREADS = 6;
    private static final int CYCLES = 1000;

    static Stream<Arguments> lambdas() {
        return EngineChoice.crossedWith(List.of(0.0, 1.0), lambda -> false);
    }

    @ParameterizedTest(name = "{0} λ = {1}")
    @MethodSource("lambdas")
    void threadsGetWhatEachWouldGetAlone(EngineChoice engine, double lambda)
            throws InterruptedException, ExecutionException {
        ExecutorService threads = Executors.newFixedThreadPool(THREADS);
        try (Training training = engine.trainer().lambda(lambda).train(PATTERNS)) {
            List<Callable<Trace.Answers>> jobs = IntStream.range(0, 2 * THREADS)
                    .<Callable<Trace.Answers>>mapToObj(job -> () -> answers(training.memory(), job))
                    .toList();
            List<Future<Trace.Answers>> together = threads.invokeAll(jobs);
            for (int job = 0; job < jobs.size(); job++) {
                together.get(job).get().assertMatch(answers(training.memory(), job), true);
            }
        } finally {
            threads.shutdown();
        }
    }

    @ParameterizedTest
    @MethodSource(EngineChoice.ALL)
    void aThousandOpeningsLeaveNothingOnTheHost(EngineChoice engine, @TempDir Path folder) {
        assumeTrue(ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean);
        Path path = folder.resolve("model");
        try (Training training = engine.trainer().sizes(2).train(PATTERNS.slice(0, 1))) {
            ModelFile.write(training.model(), path);
        }
        openAndClose(engine, path);
        Held before = Held.now();
        List<WeakReference<Patterns>> loaded = new ArrayList<>();
        for (int cycle = 0; cycle < CYCLES; cycle++) {
            loaded.add(openAndClose(engine, path));
        }
        Held after = Held.now();
        // Earlier tests and the JVM itself move these a little, but not once a cycle.
        assertThat(loaded.stream().filter(patterns -> patterns.get() != null).count())
                .isLessThan(CYCLES / 100);
        assertThat(after.files - before.files).isLessThan(CYCLES / 100);
        assertThat(after.threads - before.threads).isLessThan(CYCLES / 10);
        assertThat(after.heapBytes - before.heapBytes).isLessThan(1000L * CYCLES);
    }

    private record Held(long heapBytes, long files, int threads) {
        static Held now() {
            ManagementFactory.getMemoryMXBean().gc();
            return new Held(
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed(),
                    ((UnixOperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean())
                            .getOpenFileDescriptorCount(),
                    ManagementFactory.getThreadMXBean().getThreadCount());
        }
    }

    private static WeakReference<Patterns> openAndClose(EngineChoice engine, Path path) {
        try (ModelFile file = ModelFile.open(path);
                Memory memory = engine.open(file.model())) {
            Model model = memory.model();
            assertThat(memory.unstableNeurons(model.patterns())).containsExactly(0);
            return new WeakReference<>(model.patterns());
        }
    }

    private static Trace.Answers answers(Memory memory, int seed) {
        return Trace.Answers.of(memory, PATTERNS.withNoise(0.2, seed));
    }
}
