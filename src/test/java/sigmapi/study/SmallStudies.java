package sigmapi.study;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import sigmapi.Backend;
import sigmapi.Form;
import sigmapi.generate.Recipe;
import sigmapi.model.Rule;
import sigmapi.study.run.Part;
import sigmapi.study.run.Runner;
import sigmapi.study.run.StudyFolder;

/** Studies that take a moment, and ways to compare them. */
public final class SmallStudies {
    public static final Runner ON_CPU = new Runner(Backend.CPU, Form.AUTO, 2);

    private SmallStudies() {}

    /** 28 trials, of every rule, plain and dilated. */
    public static Study mixed(long seed) {
        List<Learner> learners = List.of(
                Learner.of(Rule.HEBB),
                Learner.of(Rule.STORKEY),
                Learner.of(Rule.PROJECTION),
                new Learner(Rule.PERCEPTRON, false, 1),
                new Learner(Rule.PERCEPTRON, true, 0));
        Source source = Source.generated(new Recipe(16, 0.6, 0.1, 2));
        return new Axes(List.of(source), List.of(List.of(2), List.of(3)), List.of(6), List.of(0.0, 0.5), learners)
                .study(Study.Kind.GRID, new Sampling(2, seed, List.of(0.1, 0.2), 8, 50), Optional.empty());
    }

    public static StudyFolder finished(Path path, Study study, Runner runner) {
        StudyFolder folder = StudyFolder.claim(path, study, List.of());
        runner.run(folder, Part.WHOLE, (done, of) -> {});
        return folder;
    }

    /** The outcomes of all trials, in order. */
    public static List<Outcome> outcomes(StudyFolder folder) {
        Results results = folder.results();
        return folder.study().trials().stream()
                .map(trial -> results.of(trial.cell()).get(trial.repeat()))
                .toList();
    }

    /** The text of each CSV file in a folder, by name. */
    public static Map<String, String> tables(Path folder) throws IOException {
        Map<String, String> tables = new TreeMap<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.filter(f -> f.toString().endsWith(".csv")).toList()) {
                tables.put(file.getFileName().toString(), Files.readString(file));
            }
        }
        return tables;
    }
}
