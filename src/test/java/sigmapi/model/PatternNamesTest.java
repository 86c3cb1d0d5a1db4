package sigmapi.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PatternNamesTest {
    @Test
    void numbersSkipThePatternsLeftOut() {
        PatternNames names = new PatternNames(List.of(0, 2, 3, 6), Appearance.PLAIN, Optional.empty());
        assertThat(IntStream.range(0, 5).map(names::number)).containsExactly(2, 5, 6, 8, 9);
    }
}
