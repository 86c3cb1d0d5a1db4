package sigmapi.engine.cpu;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sigmapi.engine.Engine;
import sigmapi.engine.Lesson;
import sigmapi.engine.reference.ReferenceProvider;
import sigmapi.model.CompleteSets;
import sigmapi.model.Network;
import sigmapi.model.Numbers;
import sigmapi.model.Patterns;
import sigmapi.model.Topology;
import sigmapi.model.Weights;

class OverlapEngineTest {
    /** Words hold 64 neurons, panels and blocks 64 patterns, and tables grow at 512 neurons. */
    @ParameterizedTest
    @CsvSource({
        "1,1,0,0",
        "63,64,1,0",
        "64,65,1,0",
        "65,63,1,0",
        "512,3,1,0",
        "20,130,2,0",
        "12,70,4,0",
        "1,1,0,1",
        "64,64,1,1",
        "65,65,1,1",
        "20,130,2,1",
        "12,70,4,0.5"
    })
    void agreesAtTheEdgesOfWordsAndPanels(int neurons, int count, int order, double lambda) {
        Patterns patterns = Patterns.random(neurons, count, 0.6, 1);
        Topology sets = CompleteSets.ofOrder(neurons, order);
        Twins twins = Twins.ofOverlaps(Twins.network(sets, patterns, lambda, Weights.Sums.hebb(patterns)), patterns, 1);
        Patterns probes = patterns.slice(0, 1).withNoise(0.1, 1);

        twins.learn(0, 2 * count + 1);
        twins.compare(probes);
        twins.learn(1 % count, 3 * count);
        twins.compare(probes);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1})
    void learnsTheTailOfALongerBasisInAnyOrder(double lambda) {
        Patterns earlier = Patterns.random(18, 9, 0.6, 1);
        Patterns later = Patterns.random(18, 70, 0.6, 2);
        Network start = Twins.network(CompleteSets.ofOrder(18, 2), earlier, lambda, Weights.Sums.hebb(earlier));
        Twins first = Twins.ofOverlaps(start, earlier, 2);
        first.learn(0, 30);
        Weights.Sums sums = ((Weights.Sums) first.cpu().weights()).endingWith(later);
        Twins twins = Twins.ofOverlaps(start.withWeights(sums), later, 1);

        twins.learn(5, 100);
        twins.learn(60, 1);
        twins.learn(61, 150);

        twins.compare(later.slice(0, 3));
        Twins.ofWeights(start.withWeights(twins.cpu().weights()), later, 0).compare(later.slice(0, 3));
    }

    /** Sparse error sums go through columns, in more sets as they pass 9 bits, and dense ones through tables. */
    @ParameterizedTest
    @CsvSource({"0.02,3", "0.3,600", "0.05,1000000", "1,1", "1,3"})
    void agreesOnBatchesHoweverTheErrorsAreSpread(double share, int peak) {
        Patterns basis = Patterns.random(70, 140, 0.6, 1);
        Random random = new Random(1);
        double[] errorSums = new double[basis.count() * basis.neurons()];
        Arrays.setAll(
                errorSums,
                at -> random.nextDouble() < share ? (1 + random.nextInt(peak)) * basis.get(at / 70, at % 70) : 0);
        Weights sums = new Weights.Sums(basis, 100, Numbers.of(errorSums));
        Network network = Twins.network(CompleteSets.ofOrder(70, 2), basis, 0, sums);

        onTwoThreads(() ->
                Twins.ofOverlaps(network, basis, 0).compare(basis.slice(0, 19).withNoise(0.1, 1)));
    }

    /** 200 patterns leave several panels outside each block, and a last block of 8. */
    @Test
    void learnsInCohorts() {
        Patterns patterns = Patterns.random(21, 200, 0.6, 1);
        Network network = Twins.network(CompleteSets.ofOrder(21, 3), patterns, 0, Weights.Sums.hebb(patterns));

        onTwoThreads(() -> {
            Twins twins = Twins.ofOverlaps(network, patterns, 1);
            twins.learn(0, 230);
            twins.learn(30, 570);
            twins.compare(patterns.slice(0, 70));
        });
    }

    /** Each state keeps a random number of the words of the one before. */
    @Test
    void statesThatStartAlikeHaveTheirOwnEnergies() {
        Patterns patterns = Patterns.random(200, 70, 0.6, 1);
        Network network = Twins.network(new CompleteSets(200, List.of(2)), patterns, 0, Weights.Sums.zero(patterns));
        Twins twins = Twins.ofOverlaps(network, patterns, 1);
        twins.learn(0, 70);
        Random random = new Random(1);
        long[] words = new long[patterns.stride()];
        Patterns.Builder states = new Patterns.Builder(200);
        for (int s = 0; s < 100; s++) {
            IntStream.range(random.nextInt(words.length + 1), words.length).forEach(w -> words[w] = random.nextLong());
            states.addPacked(words, 0);
        }

        assertThat(twins.cpu().energies(states.build()))
                .containsExactly(twins.reference().energies(states.build()));
    }

    @Test
    void staysExactPastTheIntegersOfDoubles() {
        Patterns patterns = Patterns.random(100, 3, 0.5, 1);
        Network network = Twins.network(new CompleteSets(100, List.of(15)), patterns, 0, Weights.Sums.hebb(patterns));
        Engine cpu = new CpuProvider().overlapForm(network, Lesson.none(network));
        Engine reference = new ReferenceProvider().overlapForm(network, Lesson.none(network));

        double[][] fields = cpu.fields(patterns);

        assertThat(Math.abs(fields[0][0])).isGreaterThan(0x1p53);
        assertThat(fields).isDeepEqualTo(reference.fields(patterns));
    }

    /** With many threads each gets too few states for a cohort. */
    private static void onTwoThreads(Runnable test) {
        ForkJoinPool pool = new ForkJoinPool(2);
        try {
            CompletableFuture.runAsync(test, pool).join();
        } finally {
            pool.shutdown();
        }
    }
}
