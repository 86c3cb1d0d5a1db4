package sigmapi.engine.cpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sigmapi.engine.Lesson;
import sigmapi.model.CompleteSets;
import sigmapi.model.ListedSets;
import sigmapi.model.Network;
import sigmapi.model.NoRoomException;
import sigmapi.model.Numbers;
import sigmapi.model.Patterns;
import sigmapi.model.Topology;
import sigmapi.model.Weights;

class WeightsEngineTest {
    /** Size 3 needs a second tile from 66 neurons on, size 4 from 26, and pairs a second chore from 514. */
    @ParameterizedTest
    @CsvSource({"2,2,0", "3,3,0", "9,8,0", "513,2,0", "514,2,0", "514,2,1", "65,3,0", "66,3,0", "66,3,1", "26,4,0"})
    void agreesAtTheEdgesOfTilesAndChores(int neurons, int size, double lambda) {
        learnAndCompare(new CompleteSets(neurons, List.of(size)), lambda);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1})
    void agreesOnPairsOnceABatchRepaysTheirMatrix(double lambda) {
        Patterns patterns = Patterns.random(71, 20, 0.6, 1);
        Topology sets = CompleteSets.ofOrder(71, 1);
        Twins twins = Twins.ofWeights(Twins.network(sets, patterns, lambda, Weights.Sums.zero(patterns)), patterns, 1);
        for (int round = 0; round < 2; round++) {
            twins.learn(0, 20);
            twins.compare(patterns.slice(0, 1).withNoise(0.2, 1));
            twins.compare(Patterns.random(71, 130, 0.6, 2));
        }
    }

    @Test
    void agreesOnPairsInASecondTile() {
        Patterns patterns = Patterns.random(Tile.STEMS + 2, 2, 0.5, 1);
        Topology pairs = new CompleteSets(patterns.neurons(), List.of(2));
        Twins twins = Twins.ofWeights(Twins.network(pairs, patterns, 0, Weights.Sums.zero(patterns)), patterns, 9);
        twins.learn(0, 3);
        int[] probe = patterns.row(0);
        probe[Tile.STEMS] *= -1;
        probe[5] *= -1;
        assertThat(twins.cpu().recall(Patterns.of(probe)))
                .isEqualTo(twins.reference().recall(Patterns.of(probe)));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1})
    void agreesOnListedSetsInSeveralChores(double lambda) {
        learnAndCompare(ListedSets.random(CompleteSets.ofOrder(40, 3), 12_000, 1), lambda);
    }

    @ParameterizedTest
    @ValueSource(longs = {Short.MAX_VALUE, Integer.MAX_VALUE})
    void widensWeightsThatStandAtTheirLimit(long limit) {
        Topology sets = CompleteSets.ofOrder(23, 2);
        Patterns patterns = Patterns.random(sets.neurons(), 5, 0.5, 2);
        double[] start = new Random(1)
                .ints(sets.count(), -1, 2)
                .mapToDouble(sign -> sign * limit)
                .toArray();
        Network network = Twins.network(sets, patterns, 0, new Weights.Explicit(Numbers.of(start)));
        Twins twins = Twins.ofWeights(network, patterns, 0);
        long narrow = twins.cpu().bytes();
        twins.compare(patterns);

        twins.learn(0, 12);

        twins.compare(patterns);
        assertThat(twins.cpu().bytes()).isGreaterThan(narrow);
        assertThat(((Weights.Explicit) twins.cpu().weights()).values().peak()).isGreaterThan((double) limit);
    }

    @Test
    void staysNarrowWhileWeightsOnlyGoBackAndForth() {
        Patterns inverses = Patterns.of(new int[] {1, 1, -1, 1, -1}, new int[] {-1, -1, 1, -1, 1});
        Topology triples = new CompleteSets(5, List.of(3));
        Twins twins = Twins.ofWeights(Twins.network(triples, inverses, 0, Weights.Sums.zero(inverses)), inverses, 0);
        long narrow = twins.cpu().bytes();

        assertThat(twins.learn(0, 12_000)).doesNotContain(0);

        assertThat(twins.cpu().bytes()).isEqualTo(narrow);
    }

    @Test
    void refusesWeightsThatDoNotFit() {
        Patterns patterns = Patterns.random(100_000, 1, 0.5, 1);
        Network network = Twins.network(CompleteSets.ofOrder(100_000, 2), patterns, 0, Weights.Sums.zero(patterns));

        assertThatThrownBy(() -> new CpuProvider().weightsForm(network, Lesson.none(network)))
                .isInstanceOf(NoRoomException.class);
    }

    private static void learnAndCompare(Topology sets, double lambda) {
        Patterns patterns = Patterns.random(sets.neurons(), 5, 0.7, 1);
        Twins twins = Twins.ofWeights(Twins.network(sets, patterns, lambda, Weights.Sums.hebb(patterns)), patterns, 3);
        Patterns probes = patterns.slice(0, 2).withNoise(Math.min(0.3, 3.0 / sets.neurons()), 1);
        twins.learn(0, 4);
        twins.compare(probes);
        twins.learn(2, 6);
        twins.compare(probes);
    }
}
