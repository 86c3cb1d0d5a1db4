package sigmapi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import sigmapi.model.CompleteSets;
import sigmapi.model.Dice;
import sigmapi.model.Dilation;
import sigmapi.model.Model;
import sigmapi.model.Network;
import sigmapi.model.Numbers;
import sigmapi.model.Patterns;
import sigmapi.model.Probes;
import sigmapi.model.Provenance;
import sigmapi.model.Rule;
import sigmapi.model.Start;
import sigmapi.model.Weights;

/** Random order, synchronous recall, self-coupling, temperature, unknown neurons and clamping. */
class DynamicsTest {
    private static final Dynamics SYNC = Dynamics.CYCLIC.withMode(Dynamics.Mode.SYNC);
    private static final Dynamics RANDOM = Dynamics.CYCLIC.withMode(Dynamics.Mode.RANDOM);

    enum Shape {
        PLAIN,
        DILATED,
        LISTED
    }

    static Stream<Arguments> shapes() {
        return EngineChoice.crossedWith(List.of(Shape.values()), shape -> shape == Shape.LISTED);
    }

    @ParameterizedTest(name = "{0} {1}")
    @MethodSource("shapes")
    void seededRunsAgreeEverywhere(EngineChoice engine, Shape shape) {
        Patterns patterns = Samples.storable(37, 9);
        Probes probes = new Probes(patterns.slice(0, 3).withNoise(0.2, 1), Patterns.random(37, 3, 0.6, 2));
        try (Training expected = shaped(EngineChoice.REFERENCE, shape).train(patterns);
                Training training = shaped(engine, shape).train(patterns)) {
            double typical = Numbers.of(expected.memory().fields(patterns)[0]).peak() / 4;
            for (Dynamics mode : List.of(Dynamics.CYCLIC, RANDOM, SYNC)) {
                for (Dynamics dynamics : List.of(
                        mode.withSeed(5).withTrace(true),
                        mode.withClamp(true).withSelfCoupling(typical / 7),
                        mode.withTemperature(typical).withMaxSweeps(3))) {
                    assertThat(training.memory().recall(probes, dynamics))
                            .as("%s", dynamics)
                            .usingRecursiveComparison()
                            .withEqualsForType(Patterns::equals, Patterns.class)
                            .withEqualsForType((a, b) -> Math.abs(a - b) <= 1e-7 * typical, Double.class)
                            .isEqualTo(expected.memory().recall(probes, dynamics));
                }
            }
        }
    }

    @Test
    void aTraceChangesNothingAndItsEnergyFalls() {
        Patterns patterns = Samples.storable(40, 30);
        Probes probes = Probes.of(patterns.withNoise(0.3, 1));
        try (Training training = new Trainer().train(patterns)) {
            List<Recall> traced = training.memory().recall(probes, RANDOM.withTrace(true));
            assertThat(Recall.states(traced))
                    .isEqualTo(Recall.states(training.memory().recall(probes, RANDOM)));
            for (Recall recall : traced) {
                assertThat(recall.trace()).hasSize(recall.sweeps() + 2);
                assertThat(recall.trace().stream()
                                .mapToLong(Recall.Moment::flips)
                                .sum())
                        .isEqualTo(recall.flips());
                assertThat(recall.trace().stream().map(Recall.Moment::energy))
                        .isSortedAccordingTo(Comparator.reverseOrder())
                        .endsWith(recall.energy());
            }
        }
    }

    @Test
    void aLongWarmRunIsTheSameInPartsAsSweepBySweep() {
        Patterns patterns = Samples.storable(12, 3);
        Dynamics warm = RANDOM.withTemperature(300).withMaxSweeps(150);
        try (Training training = new Trainer().train(patterns)) {
            assertThat(training.memory().recall(Probes.of(patterns), warm))
                    .allMatch(recall -> recall.sweeps() > 64)
                    .usingRecursiveComparison()
                    .ignoringFields("trace")
                    .isEqualTo(training.memory().recall(Probes.of(patterns), warm.withTrace(true)));
        }
    }

    @Test
    void clampingCompletesAPatternAndKeepsWhatIsKnown() {
        Patterns patterns = Samples.storable(60, 12);
        Probes partial = new Probes(patterns, Patterns.random(60, 12, 0.7, 3));
        Probes wrong = new Probes(Patterns.random(60, 12, 0.5, 4), partial.known());
        try (Training training = new Trainer().margin(1).train(patterns)) {
            Dynamics clamped = Dynamics.CYCLIC.withClamp(true);
            assertThat(Recall.states(training.memory().recall(partial, clamped)))
                    .isEqualTo(patterns);
            Patterns ends = Recall.states(training.memory().recall(wrong, clamped));
            assertThat(new Probes(ends, wrong.known()).start(9)).isEqualTo(wrong.start(9));
        }
    }

    @Test
    void pairwiseSynchronousRecallHasPeriodsOfAtMostTwoAndOfOneOnceTheMatrixIsSemidefinite() {
        Patterns patterns = Patterns.random(30, 12, 0.5, 1);
        Probes probes = Probes.of(Patterns.random(30, 300, 0.5, 2));
        try (Training training = new Trainer().sizes(2).rule(Rule.HEBB).train(patterns)) {
            assertThat(training.memory().recall(probes, SYNC).stream()
                            .map(Recall::period)
                            .distinct())
                    .containsExactlyInAnyOrder(1, 2);
            assertThat(training.memory().recall(probes, SYNC.withSelfCoupling(patterns.count())))
                    .allMatch(recall -> recall.stop() == Recall.Stop.FIXED_POINT);
        }
    }

    @Test
    void aCycleIsReportedWithItsFirstRepeatedState() {
        Patterns probe = Patterns.of(new int[] {1, 1});
        try (Memory memory = Memory.of(given(2, List.of(2), -1))) {
            Recall recall = memory.recall(Probes.of(probe), SYNC).get(0);
            assertThat(recall.stop()).isEqualTo(Recall.Stop.CYCLE);
            assertThat(List.of(recall.period(), recall.sweeps())).containsExactly(2, 2);
            assertThat(recall.state()).isEqualTo(probe);
            assertThat(memory.recall(Probes.of(probe), SYNC.withMaxSweeps(1))
                            .get(0)
                            .stop())
                    .isEqualTo(Recall.Stop.LIMIT);
        }
    }

    @Test
    void temperatureFollowsTheLogisticLaw() {
        int probes = 40_000;
        try (Memory memory = Memory.of(given(1, List.of(1), 3))) {
            Dynamics warm = Dynamics.CYCLIC.withTemperature(5).withMaxSweeps(1);
            List<Recall> recalls = memory.recall(Probes.of(Patterns.random(1, probes, 0.5, 1)), warm);
            long ones = recalls.stream()
                    .filter(recall -> recall.state().get(0, 0) == 1)
                    .count();
            assertThat((double) ones / probes).isCloseTo(1 / (1 + Math.exp(-2.0 * 3 / 5)), within(0.008));
            assertThat(recalls).allMatch(recall -> recall.stop() == Recall.Stop.LIMIT);
        }
    }

    @Test
    void resultsAreToldApartAsStoredInverseOrSpurious() {
        Patterns stored = Patterns.of(new int[] {1, 1, 1, 1, 1}, new int[] {1, 1, 0, 0, 0});
        Patterns probes = Patterns.of(new int[] {1, 1, 0, 0, 0}, new int[] {0, 0, 0, 0, 0}, new int[] {1, 1, 0, 0, 1});
        Model still = given(5, List.of(1), 0, 0, 0, 0, 0);
        try (Memory memory = Memory.of(new Model(still.network(), stored, still.provenance()))) {
            List<Recall> recalls = memory.recall(probes);
            assertThat(recalls.stream().map(Recall::kind))
                    .containsExactly(Recall.Kind.STORED, Recall.Kind.INVERSE, Recall.Kind.SPURIOUS);
            assertThat(recalls.stream().map(recall -> recall.nearest().orElseThrow()))
                    .containsExactly(new Recall.Nearest(1, 0), new Recall.Nearest(1, 2), new Recall.Nearest(1, 1));
            assertThat(recalls.get(1).inverseOf()).hasValue(0);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 16, 17, 1000})
    void aRandomOrderHasEveryNeuronOnce(int count) {
        assertThat(IntStream.of(Dice.order(7, count)).sorted())
                .containsExactlyElementsOf(IntStream.range(0, count).boxed().toList());
    }

    private static Trainer shaped(EngineChoice engine, Shape shape) {
        Trainer trainer = engine.trainer().maxEpochs(2);
        return shape == Shape.LISTED ? trainer.randomSets(1500) : trainer.lambda(shape == Shape.DILATED ? 1 : 0);
    }

    private static Model given(int neurons, List<Integer> sizes, double... weights) {
        Network network = new Network(
                new CompleteSets(neurons, sizes),
                Dilation.plain(neurons),
                0,
                new Weights.Explicit(Numbers.of(weights)));
        return new Model(
                network, Patterns.none(neurons), new Provenance(Rule.PERCEPTRON, Start.GIVEN, 0, 0, 1, 1, 0, false));
    }
}
