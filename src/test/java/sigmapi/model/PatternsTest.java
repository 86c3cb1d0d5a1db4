package sigmapi.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatternsTest {
    @ParameterizedTest
    @CsvSource({"1,1", "63,1", "63,2", "64,64", "64,1", "1,64", "100,28", "100,29", "130,200"})
    void joinsAcrossTheEdgesOfWords(int headLength, int tailLength) {
        Patterns heads = Patterns.random(headLength, 3, 0.7, 1);
        Patterns tails = Patterns.random(tailLength, 3, 0.7, 2);
        int[] expected = IntStream.concat(IntStream.of(heads.row(1)), IntStream.of(tails.row(2)))
                .toArray();

        Patterns joined = new Patterns.Builder(expected.length)
                .addJoined(heads, 1, tails, 2)
                .build();

        assertThat(joined).isEqualTo(Patterns.of(expected));
    }
}
