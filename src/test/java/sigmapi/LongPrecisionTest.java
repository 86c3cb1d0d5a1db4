package sigmapi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import sigmapi.model.BadInputException;
import sigmapi.model.Model;
import sigmapi.model.Patterns;
import sigmapi.model.Probes;
import sigmapi.model.Rule;

/** Rounding that builds up, over many epochs or along a recall, must not pass the tie band. */
class LongPrecisionTest {
    /** Too many for their sets, so that the error sums grow without end. */
    private static final Patterns CROWDED = Samples.storable(11, 50);

    /** A word for each pattern and a byte for each error sum, by which a size check tells the forms apart. */
    private static final int OVERLAP_BYTES = 50 * (8 + 11);

    private static final int EPOCHS = 8000;

    @Test
    void theOverlapFormStopsWhileItsFieldsAreStillRight() {
        try (Training overlaps = endless(Form.OVERLAPS).train(CROWDED);
                Training weights =
                        endless(Form.WEIGHTS).maxEpochs((int) overlaps.epochs()).train(CROWDED);
                Memory reopened = Memory.of(overlaps.model(), Backend.CPU, Form.OVERLAPS, 1)) {
            double[] expected = fields(weights.memory());
            double[] actual = fields(reopened);
            for (int i = 0; i < actual.length; i++) {
                assertThat(Math.abs(actual[i] - expected[i]))
                        .isLessThan(overlaps.model().network().tieBand());
            }
            assertThat(overlaps.outcome()).isEqualTo(Training.Outcome.OUT_OF_ROOM);
            assertThat(overlaps.limit().orElseThrow()).contains("tie band", "weights form");
        }
    }

    @Test
    void theAutomaticFormMovesToWeightsAndGoesOn() {
        List<Integer> wrong = new ArrayList<>();
        int[] openings = {0};
        Trainer trainer = endless(Form.AUTO).checkSize(bytes -> {
            if (bytes != OVERLAP_BYTES && wrong.isEmpty()) {
                throw new BadInputException("not yet");
            }
            openings[0]++;
        });
        try (Training training = Trace.logging(trainer, wrong).train(CROWDED)) {
            assertThat(openings[0]).isEqualTo(2);
            assertThat(training.outcome()).isEqualTo(Training.Outcome.EPOCH_LIMIT);
            assertThat(training.memory().placement().form()).isEqualTo(Form.WEIGHTS);
            Trace.assertSameSteps(
                    wrong, Trace.of(endless(Form.WEIGHTS), CROWDED).wrong());
        }
    }

    @Test
    void theAutomaticFormEndsWithBothReasonsIfTheWeightsDoNotFit() {
        Trainer trainer = endless(Form.AUTO).checkSize(bytes -> {
            if (bytes != OVERLAP_BYTES) {
                throw new BadInputException("the weights do not fit");
            }
        });
        try (Training training = trainer.train(CROWDED)) {
            assertThat(training.outcome()).isEqualTo(Training.Outcome.OUT_OF_ROOM);
            assertThat(training.limit().orElseThrow()).contains("tie band", "the weights do not fit");
        }
    }

    @ParameterizedTest
    @CsvSource({"2, 1", "2, 2", "3, 1", "3, 2"})
    void aThousandOrdinaryEpochsAreNotStopped(int size, double lambda) {
        Trainer trainer = endless(Form.OVERLAPS).sizes(size).lambda(lambda).maxEpochs(1000);
        try (Training training = trainer.train(CROWDED)) {
            assertThat(training.limit()).isEmpty();
        }
    }

    @Test
    void aModelWithHugeErrorSumsOpensAsWeightsOrNotAtAll() {
        Model model = endless(Form.AUTO).draft(CROWDED).model();
        Model large = withErrorSums(model, 8000);
        assertThatThrownBy(() -> Memory.of(large, Backend.CPU, Form.OVERLAPS, 1))
                .hasMessageContaining("tie band");
        try (Memory memory = Memory.of(large, Backend.CPU, Form.AUTO, 1)) {
            assertThat(memory.placement().form()).isEqualTo(Form.WEIGHTS);
        }
        assertThatThrownBy(() -> Memory.of(withErrorSums(model, 1e9))).hasMessageContaining("in either form");
    }

    static Stream<Arguments> extremes() {
        return EngineChoice.crossedWith(List.of(1e3, 1e4, 1e6), lambda -> true);
    }

    @ParameterizedTest(name = "{0} λ = {1}")
    @MethodSource("extremes")
    void recallUnderAnExtremeDilationIsTheReferences(EngineChoice engine, double lambda) {
        Patterns everyState = Patterns.of(IntStream.range(0, 64)
                .mapToObj(bits -> IntStream.range(0, 6).map(k -> bits >> k & 1).toArray())
                .toArray(int[][]::new));
        Dynamics bounded = Dynamics.CYCLIC.withMaxSweeps(50);
        Trainer trainer = EngineChoice.REFERENCE.trainer().rule(Rule.HEBB).sizes(4);
        try (Training training = trainer.lambda(lambda).train(Patterns.random(6, 4, 0.85, 77));
                Memory memory = engine.open(training.model())) {
            assertThat(memory.recall(Probes.of(everyState), bounded).stream().map(Recall::state))
                    .isEqualTo(training.memory().recall(Probes.of(everyState), bounded).stream()
                            .map(Recall::state)
                            .toList());
        }
    }

    private static Trainer endless(Form form) {
        return new Trainer().backend(Backend.CPU).form(form).sizes(2).lambda(1).maxEpochs(EPOCHS);
    }

    private static double[] fields(Memory memory) {
        return Arrays.stream(memory.fields(CROWDED))
                .flatMapToDouble(Arrays::stream)
                .toArray();
    }

    private static Model withErrorSums(Model model, double sum) {
        return model.withWeights(
                Samples.withErrorSums(model.patterns(), 2, sum).network().weights());
    }
}
