package sigmapi.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sigmapi.model.Patterns;

class RecipeTest {
    @ParameterizedTest
    @CsvSource({"0.5, 0, 1", "0.8, 0, 1", "0.5, 0.4, 1", "0.2, 0.6, 4", "0.7, 1, 3"})
    void reachesItsBiasAndCorrelation(double bias, double correlation, int prototypes) {
        Likeness got = Likeness.of(new Recipe(2000, bias, correlation, prototypes).draw(60, 7), prototypes);
        assertThat(got.bias()).isCloseTo(bias, within(0.01));
        assertThat(got.correlation().orElseThrow()).isCloseTo(correlation, within(0.015));
    }

    @Test
    void prototypesAreUnlikeEachOther() {
        Patterns patterns = new Recipe(4000, 0.5, 0.9, 2).draw(2, 1);
        assertThat(Likeness.of(patterns, 1).correlation().orElseThrow()).isCloseTo(0, within(0.06));
    }

    @Test
    void aShorterListStartsALongerOneOfTheSameSeed() {
        Recipe recipe = new Recipe(70, 0.3, 0.5, 3);
        assertThat(recipe.draw(9, 4).slice(0, 2)).isEqualTo(recipe.draw(2, 4)).isNotEqualTo(recipe.draw(2, 5));
    }

    @Test
    void likenessMatchesAWorkedExample() {
        Patterns patterns = Patterns.of(new int[] {1, 1, 1, -1}, new int[] {1, 1, -1, 1});
        Likeness got = Likeness.of(patterns, 1);
        assertThat(got.bias()).isEqualTo(0.75);
        assertThat(got.overlap()).hasValue(0);
        assertThat(got.correlation()).hasValue(-1.0 / 3);
        assertThat(Likeness.of(patterns, 2).correlation()).isEmpty();
    }
}
