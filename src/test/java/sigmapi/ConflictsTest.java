package sigmapi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sigmapi.model.CompleteSets;
import sigmapi.model.Patterns;
import sigmapi.model.Rule;

class ConflictsTest {
    private static final Patterns NEIGHBOURS =
            Patterns.of(new int[] {1, 1, 1, 1}, new int[] {1, 1, 0, 0}, new int[] {1, 1, 1, 0}, new int[] {1, 1, 1, 1});

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 7, 63, 64, 65, 130})
    void dropsWhatComparingAllPairsDrops(int neurons) {
        Patterns patterns = relatives(neurons);
        for (List<Integer> sizes : List.of(List.of(2), List.of(1, 3), List.of(2, 3))) {
            for (boolean plain : new boolean[] {true, false}) {
                int fromInverse = !plain || sizes.equals(List.of(2, 3)) ? -1 : 1 - sizes.get(0) % 2;
                List<Conflict> found = Conflicts.among(patterns, new CompleteSets(neurons, sizes), plain);
                List<Integer> dropped = droppedByBruteForce(patterns, fromInverse);
                assertThat(found).extracting(Conflict::later).isNotEmpty().isEqualTo(dropped);
                for (Conflict conflict : found) {
                    assertThat(conflict.earlier()).isLessThan(conflict.later()).isNotIn(dropped);
                    assertThat(patterns.distance(conflict.earlier(), patterns, conflict.later()))
                            .isEqualTo(conflict.kind() == Conflict.Kind.NEIGHBOURS ? 1 : neurons - fromInverse);
                }
            }
        }
    }

    @Test
    void thePerceptronRuleNamesThePairs() {
        assertThatExceptionOfType(ConflictException.class)
                .isThrownBy(() -> EngineChoice.REFERENCE.trainer().train(NEIGHBOURS))
                .withMessageMatching(".*patterns [12] and 3 differ in only one neuron.*");
    }

    @Test
    void droppingKeepsTheEarlierAndAllRepeats() {
        try (Training training =
                EngineChoice.REFERENCE.trainer().dropConflicts(true).train(NEIGHBOURS)) {
            assertThat(training.converged()).isTrue();
            assertThat(training.model().patterns()).isEqualTo(NEIGHBOURS.select(0, 1, 3));
            assertThat(training.dropped()).extracting(Conflict::later).containsExactly(2);
        }
    }

    @Test
    void theHebbRuleTakesThemAll() {
        try (Training training =
                EngineChoice.REFERENCE.trainer().rule(Rule.HEBB).train(NEIGHBOURS)) {
            assertThat(training.model().patterns()).isEqualTo(NEIGHBOURS);
            assertThat(training.stable()).isLessThan(NEIGHBOURS.count());
        }
    }

    /** Each is an earlier one or its inverse, with up to two neurons flipped. */
    private static Patterns relatives(int neurons) {
        SplittableRandom random = new SplittableRandom(neurons);
        Patterns patterns = Patterns.random(neurons, 3, 0.5, neurons);
        while (patterns.count() < 80) {
            Patterns parent = patterns.select(random.nextInt(patterns.count()));
            int[] row = (random.nextBoolean() ? parent : Samples.inverse(parent)).row(0);
            random.ints(random.nextInt(3), 0, neurons).forEach(j -> row[j] = -row[j]);
            patterns = patterns.followedBy(Patterns.of(row));
        }
        return patterns;
    }

    /** Takes the distance from a pattern's inverse that clashes too, or -1. */
    private static List<Integer> droppedByBruteForce(Patterns patterns, int fromInverse) {
        List<Integer> dropped = new ArrayList<>();
        for (int later = 0; later < patterns.count(); later++) {
            for (int earlier = 0; earlier < later && !dropped.contains(later); earlier++) {
                int distance = patterns.distance(earlier, patterns, later);
                if (!dropped.contains(earlier) && (distance == 1 || distance == patterns.neurons() - fromInverse)) {
                    dropped.add(later);
                }
            }
        }
        return dropped;
    }
}
