package sigmapi.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RandomSetsTest {
    @ParameterizedTest
    @CsvSource({"1, 0", "2, 1", "7, 2", "8, 3", "6, 5"})
    void drawsEveryPossibleCountOfDistinctSetsThatHoldAllNeurons(int neurons, int order) {
        CompleteSets all = CompleteSets.ofOrder(neurons, order);
        for (long count = (neurons + order) / (order + 1); count <= all.count(); count++) {
            Set<List<Integer>> sets = new HashSet<>();
            ListedSets drawn = ListedSets.random(all, count, count);
            drawn.forEach((index, set) -> {
                assertThat(set).isSorted().doesNotHaveDuplicates();
                sets.add(Arrays.stream(set).boxed().toList());
            });
            assertThat(drawn.count()).isEqualTo(count).isEqualTo(sets.size());
            assertThat(sets.stream().flatMap(List::stream).distinct()).hasSize(neurons);
        }
    }

    @ParameterizedTest
    @CsvSource({"10", "40"})
    void allSetsAreEquallyLikely(int count) {
        CompleteSets all = new CompleteSets(8, List.of(3));
        int draws = 2000;
        int[] times = new int[(int) all.count()];
        for (int seed = 0; seed < draws; seed++) {
            ListedSets.random(all, count, seed).forEach((index, set) -> times[(int) Binomials.rank(set)]++);
        }
        double share = (double) count / times.length;
        double deviation = Math.sqrt(draws * share * (1 - share));
        for (double each : times) {
            assertThat(each).isCloseTo(draws * share, within(4.5 * deviation));
        }
    }

    @Test
    void theSeedDecidesEvenWhereTheSetsCannotBeCounted() {
        CompleteSets all = new CompleteSets(1000, List.of(2, 20));
        assertThat(ListedSets.random(all, 500, 1))
                .isEqualTo(ListedSets.random(all, 500, 1))
                .isNotEqualTo(ListedSets.random(all, 500, 2));
    }

    @ParameterizedTest
    @CsvSource({"-1", "2", "36"})
    void anImpossibleCountIsRefusedWithTheRange(long count) {
        assertThatExceptionOfType(BadInputException.class)
                .isThrownBy(() -> ListedSets.random(new CompleteSets(7, List.of(3)), count, 1))
                .withMessageContaining("3 to 35");
    }
}
