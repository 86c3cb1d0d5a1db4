package sigmapi.minimize;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import sigmapi.Backend;
import sigmapi.CudaTests;
import sigmapi.model.Patterns;
import sigmapi.model.Problem;

class MinimizerTest {
    /** A random problem that works out its own values, in whole multiples of its unit. */
    private record Sample(Problem.Kind kind, int variables, List<int[]> terms, List<Integer> weights, double unit) {
        static Sample of(Problem.Kind kind, int variables, double unit, long seed) {
            Random random = new Random(seed);
            List<int[]> terms = new ArrayList<>();
            List<Integer> weights = new ArrayList<>();
            for (int count = 1 + random.nextInt(5 * variables); count > 0; count--) {
                int size =
                        switch (kind) {
                            case ENERGY -> 1 + random.nextInt(Math.min(5, variables));
                            case QUBO -> 1 + random.nextInt(2);
                            case MAX_CUT -> 2;
                        };
                terms.add(random.ints(0, variables).distinct().limit(size).toArray());
                weights.add((random.nextInt(19) - 9) * (random.nextInt(8) == 0 ? 100 : 1));
            }
            return new Sample(kind, variables, terms, weights, unit);
        }

        Problem problem() {
            Problem.Builder problem = new Problem.Builder(kind, variables);
            IntStream.range(0, terms.size()).forEach(t -> problem.add(terms.get(t), weights.get(t) / unit));
            return problem.build();
        }

        /** What is minimised, where bit j says that variable j is 1. */
        long cost(long bits) {
            long cost = 0;
            for (int t = 0; t < terms.size(); t++) {
                long mask = IntStream.of(terms.get(t)).mapToLong(j -> 1L << j).sum();
                int lows = Long.bitCount(mask & ~bits);
                int factor =
                        switch (kind) {
                            case ENERGY -> lows % 2 == 0 ? -1 : 1;
                            case QUBO -> lows == 0 ? 1 : 0;
                            case MAX_CUT -> lows == 1 ? -1 : 0;
                        };
                cost += (long) factor * weights.get(t);
            }
            return cost;
        }

        double value(long cost) {
            return (double) (kind == Problem.Kind.MAX_CUT ? -cost : cost) / unit;
        }
    }

    @ParameterizedTest
    @EnumSource
    void smallProblemsEqualBruteForce(Problem.Kind kind) {
        for (int seed = 0; seed < 60; seed++) {
            Sample sample = Sample.of(kind, 2 + seed % 11, seed % 2 == 0 ? 1 : 10, seed);
            long least = IntStream.range(0, 1 << sample.variables())
                    .mapToLong(sample::cost)
                    .min()
                    .orElseThrow();
            Solution found = onCpu().seed(seed).minimize(sample.problem());
            assertThat(sample.cost(found.state().word(0, 0)))
                    .as("seed %d", seed)
                    .isEqualTo(least);
            assertThat(found.value()).as("seed %d", seed).isEqualTo(sample.value(least));
        }
    }

    @ParameterizedTest
    @EnumSource
    void evenACancelledSearchEndsInALocalMinimum(Problem.Kind kind) {
        Sample sample = Sample.of(kind, 60, 1, 3);
        for (Minimizer minimizer :
                List.of(onCpu().sweeps(1), onCpu().seconds(1e6).cancelWhen(() -> true))) {
            Solution found = minimizer.minimize(sample.problem());
            long bits = found.state().word(0, 0);
            assertThat(found.sweeps()).isLessThanOrEqualTo(1);
            for (int j = 0; j < sample.variables(); j++) {
                assertThat(sample.cost(bits ^ 1L << j)).isGreaterThanOrEqualTo(sample.cost(bits));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "REFERENCE, ENERGY, 10",
        "REFERENCE, MAX_CUT, 1",
        "CUDA, ENERGY, 10",
        "CUDA, QUBO, 1",
        "CUDA, MAX_CUT, 1"
    })
    void aSeedAndASweepCountGiveOneStateOnEveryBackend(Backend backend, Problem.Kind kind, double unit) {
        if (backend == Backend.CUDA) {
            CudaTests.assumeCuda();
        }
        Problem problem = Sample.of(kind, 70, unit, 5).problem();
        Minimizer minimizer = onCpu().replicas(3).sweeps(7);
        Patterns expected = minimizer.minimize(problem).state();
        assertThat(minimizer.seed(2).minimize(problem).state()).isNotEqualTo(expected);
        Solution found = minimizer.seed(1).backend(backend).minimize(problem);
        assertThat(found.placement().backend()).isEqualTo(backend);
        assertThat(found.sweeps()).isEqualTo(7);
        assertThat(found.state()).isEqualTo(expected);
    }

    /** Of points on a circle, the shortest tour goes round it. Variable 9c + s says that city c is stop s. */
    @Test
    void findsTheShortestTourBeneathLargePenalties() {
        int[] degrees = {0, 25, 70, 100, 160, 175, 230, 290, 320};
        int cities = degrees.length;
        int penalty = 400;
        IntBinaryOperator distance =
                (a, b) -> (int) Math.round(200 * Math.sin(Math.toRadians(Math.abs(degrees[a] - degrees[b])) / 2));
        Problem.Builder tour = new Problem.Builder(Problem.Kind.QUBO, cities * cities);
        for (int v = 0; v < cities * cities; v++) {
            tour.add(new int[] {v}, -2 * penalty);
            for (int u = 0; u < v; u++) {
                int stopsApart = Math.abs(u % cities - v % cities);
                if (u / cities == v / cities || stopsApart == 0) {
                    tour.add(new int[] {u, v}, 2 * penalty);
                } else if (stopsApart == 1 || stopsApart == cities - 1) {
                    tour.add(new int[] {u, v}, distance.applyAsInt(u / cities, v / cities));
                }
            }
        }
        int shortest = IntStream.range(0, cities)
                .map(c -> distance.applyAsInt(c, (c + 1) % cities))
                .sum();
        for (int seed = 1; seed <= 4; seed++) {
            assertThat(onCpu().seed(seed).minimize(tour.build()).value()).isEqualTo(shortest - 2.0 * penalty * cities);
        }
    }

    @Test
    void aTargetEndsTheSearchOnlyIfItIsReached() {
        Problem.Builder ring = new Problem.Builder(Problem.Kind.MAX_CUT, 9);
        IntStream.range(0, 9).forEach(j -> ring.add(new int[] {j, (j + 1) % 9}, 1));
        Solution reached = onCpu().seconds(1e6).target(8).minimize(ring.build());
        assertThat(reached.reachedTarget()).contains(true);
        assertThat(reached.value()).isEqualTo(8);
        assertThat(onCpu().sweeps(640).target(8).minimize(ring.build()).sweeps())
                .isLessThan(640);
        Solution missed = onCpu().sweeps(640).target(9).minimize(ring.build());
        assertThat(missed.reachedTarget()).contains(false);
        assertThat(missed.sweeps()).isEqualTo(640);
    }

    @Test
    void aLongSearchGoesOnWhileItsTargetIsMissed() {
        AtomicInteger questions = new AtomicInteger();
        Problem problem = Sample.of(Problem.Kind.MAX_CUT, 5, 1, 1).problem();
        onCpu().seconds(1e6)
                .replicas(1)
                .target(1e9)
                .cancelWhen(() -> questions.incrementAndGet() > 500)
                .minimize(problem);
        assertThat(questions).hasValueGreaterThan(500);
    }

    @ParameterizedTest
    @CsvSource({"1e-300", "1e-9", "1e15", "1e200"})
    void theScaleOfTheWeightsDoesNotMatter(double scale) {
        Problem problem = new Problem.Builder(Problem.Kind.ENERGY, 1)
                .add(new int[] {0}, scale)
                .add(new int[] {0, 3}, -scale)
                .add(new int[] {0, 3, 4}, scale)
                .build();
        assertThat(onCpu().minimize(problem).state().row(0)).containsExactly(1, -1, -1, -1, -1);
    }

    @Test
    void aProblemWithoutTermsHasTheValueZero() {
        Solution found = onCpu().minimize(new Problem.Builder(Problem.Kind.MAX_CUT, 3).build());
        assertThat(found.value()).isZero();
        assertThat(found.state().neurons()).isEqualTo(3);
    }

    private static Minimizer onCpu() {
        return new Minimizer().backend(Backend.CPU);
    }
}
