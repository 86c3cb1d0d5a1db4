package sigmapi.study.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sigmapi.study.SmallStudies.ON_CPU;
import static sigmapi.study.SmallStudies.finished;
import static sigmapi.study.SmallStudies.mixed;
import static sigmapi.study.SmallStudies.outcomes;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sigmapi.Backend;
import sigmapi.CudaTests;
import sigmapi.Form;
import sigmapi.model.BadInputException;
import sigmapi.model.Patterns;
import sigmapi.model.Rule;
import sigmapi.study.Axes;
import sigmapi.study.Learner;
import sigmapi.study.Outcome;
import sigmapi.study.Sampling;
import sigmapi.study.Source;
import sigmapi.study.Study;

class RunnerTest {
    private static final Runner.Watcher NOBODY = (done, of) -> {};

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"CPU, AUTO, 1", "CPU, WEIGHTS, 5", "CUDA, AUTO, 4", "CUDA, WEIGHTS, 4"})
    void outcomesDependOnNeitherBackendNorWorkers(Backend backend, Form form, int workers) {
        if (backend == Backend.CUDA) {
            CudaTests.assumeCuda();
        }
        Runner literal = new Runner(Backend.REFERENCE, Form.WEIGHTS, 1);
        assertThat(outcomes(finished(folder.resolve("fast"), mixed(1), new Runner(backend, form, workers))))
                .hasSize(28)
                .doesNotContainNull()
                .isEqualTo(outcomes(finished(folder.resolve("literal"), mixed(1), literal)));
    }

    @Test
    void anotherSeedGivesOtherOutcomes() {
        assertThat(outcomes(finished(folder.resolve("one"), mixed(1), ON_CPU)))
                .isNotEqualTo(outcomes(finished(folder.resolve("two"), mixed(2), ON_CPU)));
    }

    @Test
    void partsInAnyOrderMakeTheWholeAndNothingRunsTwice() {
        StudyFolder study = StudyFolder.claim(folder.resolve("parts"), mixed(1), List.of());
        assertThat(ON_CPU.run(study, new Part(3, 3), NOBODY).trials()).isEqualTo(9);
        assertThat(ON_CPU.run(study, new Part(3, 3), NOBODY).trials()).isZero();
        assertThat(ON_CPU.run(StudyFolder.open(study.path()), Part.WHOLE, NOBODY)
                        .trials())
                .isEqualTo(19);
        assertThat(outcomes(study)).isEqualTo(outcomes(finished(folder.resolve("whole"), mixed(1), ON_CPU)));
    }

    @Test
    void aTornOrAlteredLineIsRunAgain() throws IOException {
        StudyFolder study = finished(folder, mixed(1), ON_CPU);
        List<Outcome> before = outcomes(study);
        try (Stream<Path> journals = Files.list(study.journals())) {
            Path journal = journals.findAny().orElseThrow();
            String text = Files.readString(journal);
            Files.writeString(journal, text.substring(0, text.length() - 3).replaceFirst(" #", "0 #"));
        }
        assertThat(ON_CPU.run(study, Part.WHOLE, NOBODY).trials()).isEqualTo(2);
        assertThat(outcomes(study)).isEqualTo(before);
    }

    @Test
    void aFailureNamesItsTrialAndKeepsTheFinishedOnes() {
        StudyFolder study = StudyFolder.claim(folder, mixed(1), List.of());
        assertThatThrownBy(() -> new Runner(Backend.CPU, Form.OVERLAPS, 1).run(study, Part.WHOLE, NOBODY))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("6 patterns, lambda 0, Storkey", "use the weights form");
        assertThat(study.results().finished()).isEqualTo(2);
    }

    @Test
    void patternsInConflictDoNotCountAsConverged() {
        Patterns neighbours = Patterns.of(new int[] {1, 1, 1, 1, 1}, new int[] {1, 1, 1, 1, -1});
        Study study = new Axes(
                        List.of(Source.firstOf(neighbours, 2)),
                        List.of(List.of(2)),
                        List.of(2),
                        List.of(0.0),
                        List.of(Learner.of(Rule.PERCEPTRON)))
                .study(Study.Kind.GRID, new Sampling(1, 1, List.of(0.0), 4, 10), Optional.of(neighbours));
        assertThat(outcomes(finished(folder, study, ON_CPU))).containsExactly(new Outcome(false, 2, 1, 1, List.of(2)));
        assertThat(StudyFolder.open(folder).study()).isEqualTo(study);
    }
}
