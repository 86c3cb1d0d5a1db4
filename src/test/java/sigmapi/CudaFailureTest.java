package sigmapi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import sigmapi.engine.cuda.Emulator;
import sigmapi.model.BadInputException;
import sigmapi.model.DeviceException;
import sigmapi.model.NoRoomException;
import sigmapi.model.Patterns;

/** A device that fails or fills up gives an error or the right answer, and the emulator sees that nothing leaks. */
class CudaFailureTest {
    private static final Patterns FEW = Samples.storable(9, 2);

    @RegisterExtension
    final Emulator emulator = new Emulator();

    static Stream<Arguments> trainings() {
        return Stream.of(
                Arguments.of(Form.WEIGHTS, 0.0), Arguments.of(Form.OVERLAPS, 0.0), Arguments.of(Form.OVERLAPS, 1.0));
    }

    @ParameterizedTest
    @MethodSource("trainings")
    void anyCallMayFail(Form form, double lambda) {
        Supplier<Trace> run = () ->
                Trace.of(cuda(form).lambda(lambda).startFromHebb().margin(9).maxEpochs(1), FEW);
        Trace expected = run.get();
        int refused = 0;
        for (int call = 1; !emulator.failurePending(); call++) {
            emulator.fail(Emulator.ANY, call);
            try {
                run.get().assertMatches(expected);
            } catch (DeviceException | BadInputException failure) {
                assertThat(failure.getMessage())
                        .containsAnyOf("failed with", "GPU memory")
                        .doesNotContain("\n");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(20);
    }

    @ParameterizedTest
    @MethodSource("trainings")
    void aNetworkThatDoesNotFitIsRefusedWithItsBytes(Form form, double lambda) {
        emulator.setMemory(3 << 20);
        assertThatThrownBy(() -> cuda(form).lambda(lambda).train(Patterns.random(2000, 400, 0.5, 1)))
                .isInstanceOf(NoRoomException.class)
                .hasMessageMatching("the .* form needs [0-9,]+ bytes of GPU memory, but [0-9,]+ bytes are free: .*");
    }

    @Test
    void weightsThatCannotWidenEndTheTrainingWithAWholeModel() {
        Patterns one = Patterns.random(600, 1, 0.5, 1);
        Trainer trainer = cuda(Form.WEIGHTS).sizes(2).margin(1e6);
        try (Training probe = trainer.maxEpochs(1).train(one)) {
            emulator.setMemory(probe.memory().bytes() + 100_000);
        }
        try (Training training = trainer.maxEpochs(100).train(one)) {
            assertThat(training.outcome()).isEqualTo(Training.Outcome.OUT_OF_ROOM);
            assertThat(training.limit().orElseThrow()).matches("widening the weights to 2 bytes each needs [0-9,]+ .*");
            // Every step adds 4 to each magnitude, so a 32nd would pass 127.
            assertThat(training.steps()).isEqualTo(31);
            Trainer same = new Trainer().backend(Backend.CPU).form(Form.WEIGHTS);
            try (Training expected = same.sizes(2).margin(1e6).maxEpochs(31).train(one)) {
                assertThat(Trace.weights(training.model())).isEqualTo(Trace.weights(expected.model()));
            }
        }
    }

    @Test
    void aThousandOpeningsLeakNothing() {
        try (Training training =
                new Trainer().backend(Backend.CPU).form(Form.OVERLAPS).train(FEW)) {
            long before = emulator.liveAllocations();
            for (int cycle = 0; cycle < 500; cycle++) {
                for (Form form : List.of(Form.WEIGHTS, Form.OVERLAPS)) {
                    Memory.of(training.model(), Backend.CUDA, form, 1).close();
                }
            }
            assertThat(emulator.liveAllocations()).isEqualTo(before);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRunThatDragsOnMovesToTheCardIfItFitsAndTakesTheSameSteps(boolean fits) {
        Patterns patterns = Samples.storable(20, 30);
        Trace expected = Trace.of(new Trainer().backend(Backend.CPU).margin(2), patterns);
        emulator.setMemory(fits ? emulator.memory() : 100);
        List<Integer> wrong = new ArrayList<>();
        AtomicBoolean slow = new AtomicBoolean(true);
        Trainer trainer = Trace.logging(new Trainer().margin(2), wrong).cancelWhen(() -> {
            for (long end = System.nanoTime() + (slow.getAndSet(false) ? 1_000_000_000 : 0);
                    System.nanoTime() < end; ) {
                LockSupport.parkNanos(end - System.nanoTime());
            }
            return false;
        });
        try (Training training = trainer.train(patterns)) {
            Placement placement = training.memory().placement();
            assertThat(placement.backend()).isEqualTo(fits ? Backend.CUDA : Backend.CPU);
            assertThat(placement.whyNotCuda().orElse("").contains("GPU memory")).isEqualTo(!fits);
            assertThat(wrong).isEqualTo(expected.wrong());
            assertThat(Trace.weights(training.model()))
                    .isEqualTo(expected.answers().weights());
        }
    }

    private static Trainer cuda(Form form) {
        return new Trainer().backend(Backend.CUDA).form(form);
    }
}
