package sigmapi.study.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static sigmapi.study.SmallStudies.ON_CPU;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sigmapi.generate.Recipe;
import sigmapi.model.Patterns;
import sigmapi.model.Rule;
import sigmapi.study.Cell;
import sigmapi.study.Grid;
import sigmapi.study.Learner;
import sigmapi.study.Outcome;
import sigmapi.study.Results;
import sigmapi.study.Sampling;
import sigmapi.study.SmallStudies;
import sigmapi.study.Source;
import sigmapi.study.Studies;
import sigmapi.study.Study;
import sigmapi.study.run.Part;
import sigmapi.study.run.StudyFolder;

class ReportTest {
    @TempDir
    Path folder;

    @Test
    void intervalsMatchWorkedExamples() {
        Estimate mean = Estimate.mean(1, 2, 3, 4, 5).orElseThrow();
        assertThat(mean.high() - mean.value()).isCloseTo(2.7764451 * Math.sqrt(0.5), within(1e-6));
        assertThat(Estimate.proportion(1, 1, 1, 1).orElseThrow().low()).isCloseTo(4 / (4 + 3.8414588), within(1e-6));
        assertThat(Estimate.mean(7).orElseThrow().hasInterval()).isFalse();
    }

    @Test
    void tablesAndEffectsFollowFromTheOutcomes() throws IOException {
        Source source = Source.generated(Recipe.independent(10, 0.5));
        Grid grid = new Grid(
                "g",
                "G",
                source,
                List.of(3),
                List.of(4),
                List.of(0.0, 1.0),
                List.of(new Learner(Rule.PERCEPTRON, false, 0)));
        Study study =
                new Study(Study.Kind.THESIS, List.of(grid), new Sampling(2, 1, List.of(0.1), 10, 9), Optional.empty());
        Results results = new Results(
                study,
                Map.of(
                        0, new Outcome(true, 20, 4, 0, List.of(5)),
                        1, new Outcome(false, 36, 2, 3, List.of(1)),
                        2, new Outcome(true, 10, 4, 0, List.of(7)),
                        3, new Outcome(true, 10, 4, 0, List.of(3))));
        assertThat(new Tables(results).of(grid).csv().lines())
                .first()
                .asString()
                .startsWith("patterns,lambda,seeds,perceptron_converged,perceptron_converged_low,");
        assertThat(new Tables(results).of(grid).csv())
                .contains("\n4,0,2,0.5,0.0945312,0.905469,20,,,0.75,0,1,0.3,0,1\n");
        assertThat(new Effects(results).sheet().csv())
                .endsWith("\ng,perceptron,1,0.5,0.25,-2.92655,3.42655,0.2,0.2,0.2\n");
    }

    @Test
    void theThesisHasTenTablesAndASummary() throws IOException {
        Study study = Studies.thesis(Patterns.random(20, 26, 0.4, 1), Studies.usualSampling(Study.Kind.THESIS));
        Report empty = Report.write(StudyFolder.claim(folder, study, List.of()));
        assertThat(empty.tables()).hasSize(11);
        assertThat(SmallStudies.tables(folder).get("half-alphabet-size-4.csv"))
                .contains("hebb_stable", "perceptron_steps", "perceptron_from_hebb_recall_0.2", "\n13,2,0,");
        assertThat(StudyFolder.open(folder).study()).isEqualTo(study);
    }

    @Test
    void theHebbRuleMeetsTheTextbookAndTheTheory() {
        Sampling sampling = new Sampling(2, 1, List.of(), 1, 1);
        Grid grid = Studies.capacity(sampling).grids().get(0);
        Study study = new Study(Study.Kind.CAPACITY, List.of(grid), sampling, Optional.empty());
        Results results = SmallStudies.finished(folder, study, ON_CPU).results();
        assertThat(grid.cells()).hasSize(5);
        // With two patterns of three neurons a field is 2 plus two random signs.
        assertThat(new Theory(3, 2).closestUnstableBits(2)).isCloseTo(0.25, within(1e-12));
        for (Cell cell : grid.cells()) {
            double published = Theory.published(cell).orElseThrow();
            double error = Math.sqrt(published / (2 * 1000 * cell.load()));
            Estimate measured = Measure.UNSTABLE_BITS
                    .estimate(cell, results.of(cell).values())
                    .orElseThrow();
            double theory = Theory.of(grid).closestUnstableBits(cell.load());
            assertThat(Theory.of(grid).unstableBits(cell.load())).isCloseTo(theory, within(0.01 * theory));
            assertThat(theory).isCloseTo(published, within(0.05 * published));
            assertThat(measured.value()).isCloseTo(theory, within(5 * error));
        }
        assertThat(new Plots(results, grid).all())
                .extracting(figure -> figure.plot().y())
                .containsExactly("stable patterns", "unstable bits");
    }

    @Test
    void thePageStandsAloneNamesMissingTrialsAndKeepsTextAsText() throws IOException {
        List<String> command = List.of("sigmapi", "<b>it's</b> {{title}}");
        StudyFolder study = StudyFolder.claim(folder, SmallStudies.mixed(1), command);
        ON_CPU.run(study, new Part(1, 2), (done, of) -> {});
        assertThat(Files.readString(Report.write(study).page()))
                .contains("size-3, 6 patterns, lambda 0.5, " + Rule.HEBB.title() + ": trial 2</li>")
                .contains("&lt;b&gt;it", "{{title}}", "src=\"data:image/png;base64,iVBOR")
                .doesNotContain("<b>", ">NaN")
                .doesNotContainPattern("(src|href)=\"(?!data:|#)");
        ON_CPU.run(study, Part.WHOLE, (done, of) -> {});
        assertThat(Files.readString(Report.write(study).page())).doesNotContain("are missing");
    }
}
