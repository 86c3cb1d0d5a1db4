package sigmapi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sigmapi.engine.cuda.Emulator;
import sigmapi.model.Numbers;
import sigmapi.model.Patterns;
import sigmapi.model.Rule;
import sigmapi.model.Weights;

/** Sizes at which the CUDA backend cuts its work in pieces. They are beyond the reference, so the CPU is the judge. */
class CudaSizeTest {
    @BeforeEach
    void needsCuda() {
        CudaTests.assumeCuda();
    }

    @Test
    void moreNeuronsThanTheChainHasThreads() {
        int threads = Devices.find().cards().get(0).multiprocessors() * 1024;
        assertAgrees(Form.OVERLAPS, Patterns.random(threads + 77, 5, 0.9, 1), trainer -> trainer.margin(3));
    }

    @Test
    void morePatternsThanOneProductOfBytesCanSum() {
        Patterns many = Patterns.random(6, (1 << 17) + 50, 0.9, 1);
        Trainer hebb = new Trainer().rule(Rule.HEBB);
        try (Training training = hebb.backend(Backend.CPU).form(Form.WEIGHTS).train(many);
                Memory memory = Memory.of(
                        training.model().withWeights(Weights.Sums.hebb(many)), Backend.CUDA, Form.OVERLAPS, 1)) {
            assertThat(memory.fields(many.slice(0, 3)))
                    .isDeepEqualTo(training.memory().fields(many.slice(0, 3)));
        }
    }

    @Test
    void listedSetsWithMembersPastSixteenBitsInSeveralRows() {
        Patterns patterns = Patterns.random(66_000, 2, 0.5, 1);
        assertAgrees(Form.WEIGHTS, patterns, trainer -> trainer.sizes(2).randomSets((1 << 20) + 333));
    }

    @ParameterizedTest
    @CsvSource({"2, 9001, 0", "3, 701, 0", "4, 150, 0", "3, 400, 1"})
    void weightsInSeveralSlabsWidenAndStayRight(int size, int neurons, double lambda) {
        assumeCard(0);
        Patterns patterns = Patterns.random(neurons, 20, 0.7, 1);
        assertAgrees(
                Form.WEIGHTS,
                patterns,
                trainer -> trainer.sizes(size).lambda(lambda).margin(1e4));
    }

    @Test
    void moreThanTwoToThe32WeightsTakeLittleMoreThanTheirBytes() {
        assumeCard(16e9);
        Patterns patterns = Patterns.random(3001, 6, 0.7, 1);
        Trainer trainer = new Trainer().sizes(3).margin(1e3).maxEpochs(6);
        try (Training held = trainer.backend(Backend.CUDA).form(Form.WEIGHTS).train(patterns);
                Training sums = trainer.backend(Backend.CPU).form(Form.OVERLAPS).train(patterns)) {
            Numbers weights = ExplicitWeights.of(held.model().network());
            assertThat(weights.size()).isGreaterThan(1L << 32);
            assertThat(weights.peak()).isBetween(128.0, 32_767.0);
            assertThat((double) held.memory().bytes()).isLessThan(1.05 * Short.BYTES * weights.size());
            for (long from : new long[] {0, (1L << 31) - 500, (1L << 32) - 500, weights.size() - 1000}) {
                assertThat(piece(weights, from))
                        .isEqualTo(piece(ExplicitWeights.of(sums.model().network()), from));
            }
            Patterns probes = patterns.withNoise(0.01, 1);
            assertThat(held.memory().fields(probes)).isDeepEqualTo(sums.memory().fields(probes));
            assertThat(held.memory().recall(probes)).isEqualTo(sums.memory().recall(probes));
        }
    }

    private static double[] piece(Numbers numbers, long from) {
        double[] piece = new double[1000];
        numbers.read(from, piece.length, piece);
        return piece;
    }

    private static void assumeCard(double bytes) {
        assumeTrue(Emulator.folder().isEmpty(), "this size would take the emulator too long");
        assumeTrue(Devices.find().cards().get(0).bytes() > bytes, "the card is too small");
    }

    private static void assertAgrees(Form form, Patterns patterns, UnaryOperator<Trainer> settings) {
        List<Integer> wrong = new ArrayList<>();
        List<Integer> expectedWrong = new ArrayList<>();
        Patterns probes = patterns.slice(0, 2).withNoise(5.0 / patterns.neurons(), 1);
        try (Training cuda = train(Backend.CUDA, form, patterns, settings, wrong);
                Training cpu = train(Backend.CPU, form, patterns, settings, expectedWrong)) {
            boolean exact = cpu.model().network().isExact();
            Trace.assertSameSteps(wrong, expectedWrong);
            Trace.assertClose("number", stored(cuda), stored(cpu), exact);
            Trace.assertClose(
                    "field", cuda.memory().fields(probes)[1], cpu.memory().fields(probes)[1], exact);
            assertThat(cuda.memory().recall(probes).stream().map(Recall::state))
                    .containsExactlyElementsOf(cpu.memory().recall(probes).stream()
                            .map(Recall::state)
                            .toList());
        }
    }

    private static Training train(
            Backend backend, Form form, Patterns patterns, UnaryOperator<Trainer> settings, List<Integer> wrong) {
        return Trace.logging(
                        settings.apply(new Trainer().backend(backend).form(form).maxEpochs(2)), wrong)
                .train(patterns);
    }

    private static double[] stored(Training training) {
        Weights weights = training.model().network().weights();
        return (weights instanceof Weights.Sums sums ? sums.errorSums() : ((Weights.Explicit) weights).values())
                .toArray();
    }
}
