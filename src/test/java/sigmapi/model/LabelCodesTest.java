package sigmapi.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LabelCodesTest {
    @Test
    void numbersSortBySizeAndBeforeWords() {
        assertThat(LabelCodes.of(List.of("b", "10", "a", "9", "-1", "b"), 64).names())
                .containsExactly("-1", "9", "10", "a", "b");
    }

    @ParameterizedTest
    @CsvSource({
        "2, 64, 16, 16",
        "10, 64, 16, 8",
        "10, 784, 196, 104",
        "26, 64, 16, 8",
        "94, 128, 32, 12",
        "4096, 256, 64, 20"
    })
    void codesTakeAFifthOfTheNetworkAndLieFarApart(int labels, int inputs, int outputs, int distance) {
        LabelCodes codes = codes(labels, inputs);
        assertThat(codes.outputs()).isEqualTo(outputs);
        assertThat(leastDistance(codes.codes())).isGreaterThanOrEqualTo(distance);
    }

    @Test
    void codesDifferInTwoNeuronsHoweverFewTheInputs() {
        for (int labels = 2; labels < 140; labels++) {
            for (int inputs = 1; inputs < 60; inputs += 4) {
                assertThat(leastDistance(codes(labels, inputs).codes()))
                        .as("%d labels, %d inputs", labels, inputs)
                        .isGreaterThanOrEqualTo(2);
            }
        }
    }

    private static LabelCodes codes(int labels, int inputs) {
        return LabelCodes.of(
                IntStream.range(0, labels).mapToObj(String::valueOf).toList(), inputs);
    }

    private static int leastDistance(Patterns codes) {
        return IntStream.range(0, codes.count())
                .flatMap(one -> IntStream.range(0, one).map(other -> codes.distance(one, codes, other)))
                .min()
                .orElseThrow();
    }
}
