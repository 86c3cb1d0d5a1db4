package sigmapi.study.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import sigmapi.io.OutputFile;
import sigmapi.pictures.Plot;
import sigmapi.pictures.Png;
import sigmapi.study.Results;
import sigmapi.study.Study;
import sigmapi.study.Trial;
import sigmapi.study.run.StudyFolder;
import sigmapi.text.Words;

/**
 * What was written for a study: a CSV for each table, a PNG for each plot, and one HTML page that needs no other file.
 *
 * @param missing a line for each cell that lacks trials. The tables then rest on the trials that there are.
 */
public record Report(Path page, List<Path> tables, Results results, List<String> missing) {
    public Report {
        tables = List.copyOf(tables);
        missing = List.copyOf(missing);
    }

    /** Writes the report into the study's folder. The tables come first, as only the plots need fonts. */
    public static Report write(StudyFolder folder) {
        Results results = folder.results();
        Study study = results.study();
        List<Sheet> sheets = new ArrayList<>(
                study.grids().stream().map(new Tables(results)::of).toList());
        if (study.kind() == Study.Kind.THESIS) {
            sheets.add(new Effects(results).sheet());
        }
        List<Path> tables = new ArrayList<>();
        for (Sheet sheet : sheets) {
            Path table = folder.path().resolve(sheet.name() + ".csv");
            OutputFile.write(table, out -> out.write(sheet.csv().getBytes(UTF_8)));
            tables.add(table);
        }
        List<Page.Section> sections = new ArrayList<>();
        for (int i = 0; i < sheets.size(); i++) {
            List<Plots.Figure> plots =
                    i < study.grids().size() ? new Plots(results, study.grids().get(i)).all() : List.of();
            sections.add(new Page.Section(
                    sheets.get(i),
                    plots.stream().map(plot -> draw(plot, folder.path())).toList()));
        }
        Report report = new Report(folder.path().resolve("report.html"), tables, results, missing(results));
        Page page = new Page(
                "sigmapi study " + Words.lower(study.kind()),
                introduction(study.kind()),
                folder.commandLine(),
                Page.settings(study.sampling()),
                report.missing(),
                sections);
        OutputFile.write(report.page(), out -> out.write(page.html().getBytes(UTF_8)));
        return report;
    }

    private static Page.Picture draw(Plots.Figure figure, Path folder) {
        Path file = folder.resolve(figure.name() + ".png");
        Png.check(file);
        Plot plot = figure.plot();
        byte[] png = Png.bytes(plot.draw());
        OutputFile.write(file, out -> out.write(png));
        return new Page.Picture(
                plot.y() + " against " + plot.x(), Base64.getEncoder().encodeToString(png));
    }

    private static List<String> missing(Results results) {
        return results.missing().stream()
                .collect(Collectors.groupingBy(
                        Trial::cell,
                        LinkedHashMap::new,
                        Collectors.mapping(trial -> String.valueOf(trial.repeat() + 1), Collectors.joining(", "))))
                .entrySet()
                .stream()
                .map(cell -> cell.getKey().label() + ": trial " + cell.getValue())
                .toList();
    }

    private static String introduction(Study.Kind kind) {
        return switch (kind) {
            case THESIS ->
                "Do dilations and translations help the perceptron rule as they help the Hebb rule? Only the titles of"
                        + " the thesis's ten tables survive, so these experiments are a reconstruction. The plots and"
                        + " the last table compare each λ with λ = 0 on the same patterns, averaged over the loads.";
            case CAPACITY ->
                "How many random patterns does each rule hold? Dashed lines are theory: the normal approximation for"
                        + " the Hebb rule, and upright, the limits for large n.";
            case BASINS -> "How much noise does each rule remove?";
            case GRID -> "Stable patterns, steps and recall over a grid of settings.";
        };
    }
}
