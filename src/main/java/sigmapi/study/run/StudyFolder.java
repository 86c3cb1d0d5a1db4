package sigmapi.study.run;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sigmapi.io.OutputFile;
import sigmapi.io.PatternFile;
import sigmapi.model.BadInputException;
import sigmapi.study.Grid;
import sigmapi.study.Results;
import sigmapi.study.Sampling;
import sigmapi.study.Study;

/**
 * A folder that holds one study whole: its plan, its own patterns and its finished trials. Many processes, on one
 * machine or many, may work in it at once.
 *
 * @param command the words of the command line that set the study up, for the report to show
 */
public record StudyFolder(Path path, Study study, List<String> command) {
    private static final String PLAN = "study.json";
    private static final String OWN = "patterns.txt";
    private static final int FORMAT = 1;

    /** What study.json holds. */
    public record Plan(int format, List<String> command, Study.Kind kind, Sampling sampling, List<Grid> grids) {}

    public StudyFolder {
        command = List.copyOf(command);
    }

    /** Sets a study up in a new or empty folder, or opens a folder that already holds this very study. */
    public static StudyFolder claim(Path path, Study study, List<String> command) {
        if (Files.exists(path.resolve(PLAN))) {
            StudyFolder earlier = open(path);
            if (!earlier.study.equals(study)) {
                throw new BadInputException(path + " holds a different study, made by `" + earlier.commandLine()
                        + "`: give another folder, or remove this one");
            }
            return new StudyFolder(path, study, command);
        }
        requireEmpty(path);
        study.own().ifPresent(own -> PatternFile.write(own, path.resolve(OWN)));
        Plan plan = new Plan(FORMAT, command, study.kind(), study.sampling(), study.grids());
        JSON json = JSON.std.with(JSON.Feature.PRETTY_PRINT_OUTPUT);
        OutputFile.write(path.resolve(PLAN), out -> out.write(json.asBytes(plan)));
        return new StudyFolder(path, study, command);
    }

    /** Opens a folder that holds a study. */
    public static StudyFolder open(Path path) {
        if (!Files.exists(path.resolve(PLAN))) {
            throw new BadInputException(path + " holds no study: give the folder that has its " + PLAN);
        }
        Plan plan = readPlan(path.resolve(PLAN));
        boolean hasOwn = plan.grids().stream().anyMatch(grid -> grid.source().recipe() == null);
        Study study = new Study(
                plan.kind(),
                plan.grids(),
                plan.sampling(),
                hasOwn ? Optional.of(PatternFile.read(path.resolve(OWN))) : Optional.empty());
        return new StudyFolder(path, study, plan.command());
    }

    /** The trials that have been finished so far, by any process. */
    public Results results() {
        return new Results(
                study, Journal.read(journals(), study.sampling().noise().size()));
    }

    /** The command, quoted for a POSIX shell. */
    public String commandLine() {
        return ShellWords.join(command);
    }

    Path journals() {
        return path.resolve("trials");
    }

    private static Plan readPlan(Path file) {
        try {
            Plan plan = JSON.std.beanFrom(Plan.class, file.toFile());
            boolean whole = plan != null
                    && Stream.of(plan.command(), plan.kind(), plan.sampling(), plan.grids())
                            .allMatch(part -> part != null);
            if (!whole || plan.format() != FORMAT) {
                throw new IOException("it is not in format " + FORMAT);
            }
            return plan;
        } catch (IOException | IllegalArgumentException problem) {
            throw new BadInputException(
                    file + " is damaged or from a later release: run the study again in another folder", problem);
        }
    }

    private static void requireEmpty(Path path) {
        try (Stream<Path> files = Files.list(Files.createDirectories(path))) {
            if (files.findAny().isPresent()) {
                throw new BadInputException(path + " holds files that are no study: give a new or empty folder");
            }
        } catch (IOException problem) {
            throw new BadInputException(path + " is no folder that can be written: give another path", problem);
        }
    }
}
