package sigmapi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import sigmapi.io.ModelFile;
import sigmapi.model.BadInputException;
import sigmapi.model.Checkpoint;
import sigmapi.model.Model;
import sigmapi.model.Patterns;
import sigmapi.model.Rule;

/** A training that goes on from a checkpoint's file ends as an unbroken one does. */
class ResumeTest {
    private static final Patterns PATTERNS = Samples.storable(10, 14);
    private static final EngineChoice CPU = new EngineChoice(Backend.CPU, Form.WEIGHTS);

    @TempDir
    Path folder;

    static Stream<Arguments> lambdas() {
        return EngineChoice.crossedWith(List.of(0.0, 1.0), lambda -> false);
    }

    @ParameterizedTest(name = "{0} λ = {1}")
    @MethodSource("lambdas")
    void goesOnInEveryBackendAndFormThatCanHoldIt(EngineChoice first, double lambda) {
        Trace unbroken = Trace.of(CPU.trainer().lambda(lambda).margin(4), PATTERNS);
        List<Integer> before = new ArrayList<>();
        Path file = stopAfter(1, Trace.logging(first.trainer().lambda(lambda).margin(4), before), before);
        assertThat(before.size()).isLessThan(unbroken.wrong().size());
        try (ModelFile saved = ModelFile.open(file)) {
            for (EngineChoice second : EngineChoice.all().toList()) {
                Trainer trainer = second.trainer().lambda(lambda).margin(4);
                trainer.resume(saved.checkpoint().orElseThrow());
                if (first.form() == Form.WEIGHTS && second.form() == Form.OVERLAPS) {
                    assertThatThrownBy(() -> trainer.train(PATTERNS)).hasMessageContaining("use the weights form");
                } else {
                    finish(trainer, before).assertMatches(unbroken);
                }
            }
        }
    }

    /** The last steps are clean, and the stop rule must remember how many of them have been taken. */
    @Test
    void goesOnFromEveryStep() {
        Trace unbroken = Trace.of(CPU.trainer(), PATTERNS);
        int cleanSteps = 0;
        for (int steps = 0; steps < unbroken.wrong().size(); steps++) {
            Trainer start = CPU.trainer();
            Model model = start.draft(PATTERNS).model();
            Planner.Placed placed = Trainer.open(start.planner(), model);
            placed.engine().learn(0, steps);
            model = model.withWeights(placed.engine().weights())
                    .withProvenance(model.provenance().after(steps, false));
            Path file = folder.resolve("step");
            ModelFile.write(new Checkpoint(model, cleanSteps, 0, 0), file);
            try (ModelFile saved = ModelFile.open(file)) {
                finish(
                                start.resume(saved.checkpoint().orElseThrow()),
                                unbroken.wrong().subList(0, steps))
                        .assertMatches(unbroken);
            }
            cleanSteps = unbroken.wrong().get(steps) == 0 ? cleanSteps + 1 : 0;
        }
        assertThat(cleanSteps).isEqualTo(PATTERNS.count());
    }

    @Test
    void refusesOtherPatternsAndSettings() {
        List<Integer> wrong = new ArrayList<>();
        Path file = stopAfter(2 * PATTERNS.count(), Trace.logging(given(7), wrong), wrong);
        try (ModelFile saved = ModelFile.open(file)) {
            Checkpoint checkpoint = saved.checkpoint().orElseThrow();
            assertRefused(given(7).resume(checkpoint), Samples.inverse(PATTERNS), "other patterns");
            assertRefused(given(8).resume(checkpoint), PATTERNS, "other starting weights");
            assertRefused(given(7).margin(2).resume(checkpoint), PATTERNS, "margin 1.0E7, not 2.0");
            assertRefused(given(7).lambda(1).resume(checkpoint), PATTERNS, "lambda 0.0, not 1.0");
            assertRefused(given(7).sizes(8).resume(checkpoint), PATTERNS, "other sets");
            assertRefused(given(7).maxEpochs(1).resume(checkpoint), PATTERNS, "past the limit");
            assertRefused(CPU.trainer().rule(Rule.HEBB).resume(checkpoint), PATTERNS, "another rule");
            try (Training training = given(7).maxEpochs(1001).resume(checkpoint).train(PATTERNS)) {
                assertThat(training.epochs()).isEqualTo(1001);
            }
        }
    }

    @Test
    void aFormThatIsTooLargeToSaveGivesWayOrIsRefusedBeforeAnyStep() {
        Trainer trainer = new Trainer().backend(Backend.REFERENCE).lambda(1).checkSize(bytes -> {
            if (bytes > 1000) {
                throw new BadInputException(bytes + " bytes");
            }
        });
        try (Training training = trainer.train(PATTERNS)) {
            assertThat(training.memory().placement().form()).isEqualTo(Form.OVERLAPS);
        }
        assertRefused(trainer.form(Form.WEIGHTS), PATTERNS, (175 + 14) * 8.0 + " bytes");
    }

    private static Trainer given(long magnitude) {
        return CPU.trainer().sizes(2).margin(1e7).startFrom(Samples.around(magnitude, 45));
    }

    private static void assertRefused(Trainer trainer, Patterns patterns, String reason) {
        Consumer<Progress> never = progress -> {
            throw new AssertionError("a step was taken");
        };
        assertThatThrownBy(() -> trainer.watch(never).train(patterns))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(reason);
    }

    private Path stopAfter(int steps, Trainer trainer, List<Integer> wrong) {
        Path file = folder.resolve("checkpoint");
        trainer.cancelWhen(() -> wrong.size() >= steps)
                .checkpoints(Duration.ofDays(1), checkpoint -> ModelFile.write(checkpoint, file))
                .train(PATTERNS)
                .close();
        return file;
    }

    private static Trace finish(Trainer trainer, List<Integer> before) {
        List<Integer> wrong = new ArrayList<>(before);
        try (Training training = Trace.logging(trainer, wrong).train(PATTERNS)) {
            assertThat(training.steps()).isEqualTo(wrong.size());
            Trace.Answers answers = Trace.Answers.of(training.memory(), Samples.probes(PATTERNS));
            return new Trace(training.outcome(), training.stable(), wrong, answers);
        }
    }
}
