package sigmapi;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sigmapi.io.ModelFile;
import sigmapi.model.Patterns;

class SavedModelsTest {
    private static final Patterns PATTERNS = Patterns.random(33, 40, 0.7, 5);

    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource(EngineChoice.ALL)
    void everyBackendSavesTheSameBytes(EngineChoice engine) {
        Path expected = save(new EngineChoice(Backend.REFERENCE, engine.form()).trainer(), "expected");
        assertThat(save(engine.trainer(), "found")).hasSameBinaryContentAs(expected);
    }

    @ParameterizedTest
    @MethodSource(EngineChoice.ALL)
    void aModelRecallsFromItsFileAsItDidAfterTraining(EngineChoice engine) {
        Path path = folder.resolve("model");
        Patterns probes = PATTERNS.withNoise(0.2, 1);
        try (Training training = engine.trainer().margin(1).train(PATTERNS)) {
            ModelFile.write(training.model(), path);
            try (ModelFile file = ModelFile.open(path);
                    Memory memory = engine.open(file.model())) {
                assertThat(memory.recall(probes)).isEqualTo(training.memory().recall(probes));
            }
        }
    }

    @Test
    void aTrainingThatWasInterruptedCanStillBeSaved() {
        Path path;
        try {
            Trainer trainer = EngineChoice.REFERENCE.trainer();
            path = save(trainer.watch(progress -> Thread.currentThread().interrupt()), "model");
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        try (ModelFile file = ModelFile.open(path)) {
            assertThat(file.model().provenance().converged()).isFalse();
            assertThat(file.model().provenance().steps()).isPositive();
        }
    }

    private Path save(Trainer trainer, String name) {
        try (Training training = trainer.startFromHebb().margin(1).train(PATTERNS)) {
            ModelFile.write(training.model(), folder.resolve(name));
        }
        return folder.resolve(name);
    }
}
