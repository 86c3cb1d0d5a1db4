package sigmapi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import sigmapi.classify.Classifier;
import sigmapi.classify.Prediction;
import sigmapi.classify.Readout;
import sigmapi.io.ModelFile;
import sigmapi.model.Patterns;
import sigmapi.model.Probes;

class ClassifierTest {
    private static final List<String> NAMES = List.of("ash", "birch", "cèdre");
    private static final int[] KINDS = IntStream.range(0, 12).map(i -> i % 3).toArray();
    private static final List<String> LABELS =
            IntStream.of(KINDS).mapToObj(NAMES::get).toList();
    private static final Patterns CLEAN = Patterns.random(24, 3, 0.5, 4).select(KINDS);
    private static final Patterns TAUGHT = CLEAN.withNoise(0.1, 1);
    private static final Patterns UNSEEN = CLEAN.withNoise(0.08, 2);
    private static final Probes WITH_GAPS = new Probes(UNSEEN, Patterns.random(24, UNSEEN.count(), 0.9, 3));

    @ParameterizedTest(name = "{0} λ = {1}")
    @MethodSource("sigmapi.AgreementTest#lambdas")
    void everyEngineLabelsUnseenInputsAsTheReferenceDoes(EngineChoice engine, double lambda) {
        try (Training found = train(engine.trainer().lambda(lambda));
                Training expected = train(EngineChoice.REFERENCE.trainer().lambda(lambda))) {
            Classifier classifier = new Classifier(found.memory());
            for (Readout readout : Readout.values()) {
                List<Prediction> ours = classifier.classify(WITH_GAPS, readout, 1);
                List<Prediction> theirs = new Classifier(expected.memory()).classify(WITH_GAPS, readout, 1);
                assertThat(ours)
                        .map(Prediction::label)
                        .isEqualTo(theirs.stream().map(Prediction::label).toList());
                assertThat(ours)
                        .zipSatisfy(
                                theirs,
                                (one, other) -> assertThat(one.confidence())
                                        .isCloseTo(other.confidence(), within(lambda * 1e-9)));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void unseenInputsGetTheLabelsOfTheirClasses(Readout readout) {
        try (Training training = train(new Trainer().backend(Backend.CPU))) {
            for (Probes probes : List.of(Probes.of(UNSEEN), WITH_GAPS)) {
                assertThat(new Classifier(training.memory()).classify(probes, readout, 1))
                        .map(Prediction::label)
                        .isEqualTo(LABELS);
            }
        }
    }

    @Test
    void anInputBetweenTwoClassesHasLessConfidence() {
        int[] between = CLEAN.row(0);
        System.arraycopy(CLEAN.row(1), 12, between, 12, 12);
        try (Training training = train(new Trainer().backend(Backend.CPU))) {
            List<Prediction> predictions =
                    new Classifier(training.memory()).classify(Patterns.of(CLEAN.row(0), between));
            assertThat(predictions.get(0).confidence()).isBetween(0.9, 1.0);
            assertThat(predictions.get(1).confidence()).isBetween(0.0, 0.75);
        }
    }

    @Test
    void aModelFileKeepsTheLabelsAndTheirCodes(@TempDir Path folder) {
        try (Training training = train(new Trainer().backend(Backend.CPU))) {
            ModelFile.write(training.model(), folder.resolve("m"));
            try (ModelFile file = ModelFile.open(folder.resolve("m"))) {
                assertThat(file.model().labels()).isEqualTo(training.model().labels());
                assertThat(file.model().labels().orElseThrow().names()).isEqualTo(NAMES);
            }
        }
    }

    private static Training train(Trainer trainer) {
        return trainer.labels(LABELS).maxEpochs(2).train(TAUGHT);
    }
}
