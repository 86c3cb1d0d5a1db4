package sigmapi;

import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import sigmapi.model.BadInputException;
import sigmapi.model.Dilation;
import sigmapi.model.ListedSets;
import sigmapi.model.Model;
import sigmapi.model.Numbers;
import sigmapi.model.Patterns;
import sigmapi.model.Rule;
import sigmapi.verify.Verifier;

/** The library refuses bad input with one line that gives the cause. */
class RefusalsTest {
    private static final Patterns PATTERNS = Samples.storable(4, 2);
    private static final Model MODEL = Samples.withErrorSums(PATTERNS, 2, 1);

    static Stream<Arguments> values() {
        return Stream.of(
                value("no patterns", Patterns::of),
                value("pattern 2 has 1 neurons, not 2", () -> Patterns.of(new int[2], new int[1])),
                value("has 2 at neuron 1", () -> Patterns.of(new int[] {2})),
                value("noise is NaN", () -> PATTERNS.withNoise(Double.NaN, 1)),
                value("bias is 1.5", () -> Patterns.random(3, 1, 1.5, 1)),
                value("neuron 3 is in no set", () -> ListedSets.of(3, new int[] {0, 1})),
                value("repeats neuron 2", () -> ListedSets.of(2, new int[] {0, 1, 1})),
                value("no neuron 3", () -> ListedSets.of(2, new int[] {0, 1, 2})),
                value("set is empty", () -> ListedSets.of(2, new int[0])),
                value("neuron 1 has α = 1.0 and d = -1.0", () -> new Dilation(new double[] {1}, new double[] {-1})),
                value("no patterns", () -> new Trainer().train(Patterns.none(4))),
                value("give a finite number above 0", () -> new Verifier(new Trainer(), Double.NaN)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("values")
    void badValues(String cause, ThrowingCallable action) {
        assertRefused(cause, action);
    }

    static Stream<Arguments> settings() {
        return Stream.of(
                setting("margin is -1", trainer -> trainer.margin(-1)),
                setting("margin is NaN", trainer -> trainer.margin(Double.NaN)),
                setting("cannot be compared exactly", trainer -> trainer.margin(1e300)),
                setting("epoch limit is 0", trainer -> trainer.maxEpochs(0)),
                setting("lambda is -1", trainer -> trainer.lambda(-1)),
                setting("smaller lambda", trainer -> trainer.lambda(1e300)),
                setting("order is -1", trainer -> trainer.order(-1)),
                setting("size 5 for 4 neurons", trainer -> trainer.sizes(5)),
                setting("no set sizes", Trainer::sizes),
                setting(
                        "for the perceptron rule",
                        trainer -> trainer.rule(Rule.HEBB).margin(1)),
                setting(
                        "both lambda and a dilation",
                        trainer -> trainer.lambda(1).dilation(Dilation.plain(4))),
                setting("the network has 5", trainer -> trainer.dilation(Dilation.plain(5))),
                setting(
                        "brings its own sets",
                        trainer -> trainer.startFrom(MODEL).order(1)),
                setting("2 weights for 14 sets", trainer -> trainer.startFrom(Numbers.of(1, 2))),
                setting("weights", trainer -> trainer.sizes(4).startFrom(Numbers.of(Double.NaN))),
                setting("weights", trainer -> trainer.sizes(4).startFrom(Numbers.of(Double.NEGATIVE_INFINITY))),
                setting("sets are listed", trainer -> trainer.randomSets(5).form(Form.OVERLAPS)),
                setting(
                        "are explicit",
                        trainer -> trainer.startFrom(Numbers.zeros(14)).form(Form.OVERLAPS)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("settings")
    void badSettings(String cause, UnaryOperator<Trainer> setting) {
        assertRefused(
                cause, () -> setting.apply(EngineChoice.REFERENCE.trainer()).train(PATTERNS));
    }

    @Test
    void probesOfAnotherLength() {
        try (Memory memory = EngineChoice.REFERENCE.open(MODEL)) {
            assertRefused("have 5 neurons, but the model has 4", () -> memory.recall(Samples.storable(5, 1)));
        }
    }

    @ParameterizedTest(allowZeroInvocations = true)
    @MethodSource("sigmapi.KnownAnswersTest#weightsForms")
    void moreWeightsThanAnyMemoryHolds(EngineChoice engine) {
        Trainer trainer = engine.trainer();
        assertRefused("are free", () -> trainer.train(Patterns.random(100_000, 2, 0.5, 1)));
    }

    private static void assertRefused(String cause, ThrowingCallable action) {
        assertThatExceptionOfType(BadInputException.class)
                .isThrownBy(action)
                .withMessageContaining(cause)
                .withMessageNotContaining("\n");
    }

    private static Arguments value(String cause, ThrowingCallable action) {
        return Arguments.of(cause, action);
    }

    private static Arguments setting(String cause, UnaryOperator<Trainer> setting) {
        return Arguments.of(cause, setting);
    }
}
