package sigmapi.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sigmapi.model.BadInputException;
import sigmapi.model.Patterns;
import sigmapi.study.Studies;
import sigmapi.study.Study;
import sigmapi.study.report.Report;
import sigmapi.study.run.Part;
import sigmapi.study.run.Runner;
import sigmapi.study.run.StudyFolder;
import sigmapi.study.slurm.Slurm;

@Command(
        name = "study",
        description = "Run an experiment over many seeds, and write CSV tables and an HTML report.",
        footer = {
            "%nExamples:",
            "  sigmapi study thesis -o thesis",
            "  sigmapi study basins examples/alphabet.txt -o letters",
            "  sigmapi study grid -o mine --patterns 10,20,40 --bias 0.5,0.7 --lambda 0,1",
            "  sigmapi study capacity -o capacity --seeds 100 --slurm --partition short"
        })
final class StudyCommand implements Subcommand {
    enum Name {
        THESIS,
        CAPACITY,
        BASINS,
        GRID,
        RESUME,
        REPORT
    }

    @Parameters(
            index = "0",
            paramLabel = "NAME",
            description =
                    "thesis, capacity, basins, or grid for your own. resume finishes the study in DIR, and report only writes its report.")
    Name name;

    @Parameters(index = "1..*", paramLabel = "PATTERNS", description = "For basins and grid, your own patterns.")
    List<Path> files = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            required = true,
            description = "The study's folder. Finished trials in it are not run again. Required.")
    Path output;

    @Mixin(name = "grid")
    GridOptions grid;

    @Mixin(name = "sampling")
    SamplingOptions sampling;

    @Mixin
    BackendOptions where;

    @Option(names = "--workers", paramLabel = "N", description = "Trials at once (default: the cores, or 8 on cuda).")
    @Nullable
    Integer workers;

    @Option(names = "--part", paramLabel = "I", description = "With resume, run only part I, and write no report.")
    @Nullable
    Integer part;

    @Option(names = "--parts", paramLabel = "N", description = "The number of parts that the trials are dealt to.")
    @Nullable
    Integer parts;

    @Mixin(name = "slurm")
    SlurmOptions slurm;

    @Mixin(name = "reading")
    ReadingOptions reading;

    @Option(names = "--no-report", description = "Only run the trials.")
    boolean noReport;

    @Option(names = "--json", description = "Print the result as JSON.")
    boolean json;

    @Spec
    CommandSpec spec;

    @Override
    public int run(Terminal terminal) {

        Typed typed = new Typed(spec);
        refuseIdleDesign(typed);
        refuseIdleRunning(typed);
        Runner runner =
                workers == null ? Runner.on(where.backend, where.form) : new Runner(where.backend, where.form, workers);
        Part share = new Part(Objects.requireNonNullElse(part, 1), Objects.requireNonNullElse(parts, 1));
        StudyFolder folder = folder(terminal);
        Optional<Slurm.Submission> jobs = slurm.wanted ? slurm.submit(folder, computingOptions()) : Optional.empty();
        boolean runsHere = name != Name.REPORT && !slurm.wanted;
        Runner.Tally tally = runsHere ? runner.run(folder, share, new TrialNotes(terminal)) : Runner.Tally.NONE;
        Optional<Report> report =
                !noReport && part == null && jobs.isEmpty() ? Optional.of(Report.write(folder)) : Optional.empty();
        StudyReport said = new StudyReport(folder, runner, tally, jobs, report);
        said.notes().forEach(terminal::note);
        if (json) {
            Json.print(terminal, said.summary());
        } else {
            said.lines().forEach(terminal::print);
        }
        return report.filter(written -> !written.missing().isEmpty()).isPresent() ? Exit.NOT_CONVERGED : Exit.DONE;
    }

    private StudyFolder folder(Terminal terminal) {
        return switch (name) {
            case RESUME, REPORT -> StudyFolder.open(output);
            case THESIS ->
                claim(Studies.thesis(DemoCommand.alphabet(), sampling.sampling(Study.Kind.THESIS, where.seed)));
            case CAPACITY -> claim(Studies.capacity(sampling.sampling(Study.Kind.CAPACITY, where.seed)));
            case BASINS -> claim(ownGrid(Study.Kind.BASINS, terminal));
            case GRID -> claim(ownGrid(Study.Kind.GRID, terminal));
        };
    }

    private Study ownGrid(Study.Kind kind, Terminal terminal) {
        Optional<Patterns> own = files.isEmpty()
                ? Optional.empty()
                : Optional.of(reading.patterns(files, terminal).patterns());
        return grid.axes(own).study(kind, sampling.sampling(kind, where.seed), own);
    }

    private StudyFolder claim(Study study) {
        List<String> typed = spec.root().commandLine().getParseResult().originalArgs();
        return StudyFolder.claim(
                output,
                study,
                Stream.concat(Stream.of("sigmapi"), typed.stream()).toList());
    }

    private List<String> computingOptions() {
        List<String> words = new ArrayList<>(List.of("--backend=" + where.backend, "--form=" + where.form));
        Optional.ofNullable(workers).ifPresent(count -> words.add("--workers=" + count));
        return words;
    }

    private void refuseIdleDesign(Typed typed) {
        if (name != Name.BASINS && name != Name.GRID) {
            String remedy = "is for `study basins` and `study grid`: use one of those, or leave it out";
            typed.refuseMixin(remedy, "grid");
            if (!files.isEmpty()) {
                throw new BadInputException("a file of patterns, as " + files.get(0) + ", " + remedy);
            }
        }
        if (name == Name.RESUME || name == Name.REPORT) {
            String remedy = "cannot change a study that is set up: leave it out, or start one in another folder";
            typed.refuseMixin(remedy, "sampling");
            typed.refuse(remedy, "--seed");
        }
        if (name == Name.CAPACITY && sampling.noise == null) {
            typed.refuse("is for recall: give --noise too, or leave it out", "--probes");
        }
        if (files.isEmpty()) {
            typed.refuseMixin("is for files of patterns: give some, or leave it out", "reading");
        }
        if (files.isEmpty() && grid.correlations == null) {
            typed.refuse(GenerateCommand.NEEDS_CORRELATION, "--prototypes");
        }
    }

    private void refuseIdleRunning(Typed typed) {
        if (name == Name.REPORT) {
            typed.refuse(
                    "is for running trials: use `study resume`, or leave it out",
                    "--backend",
                    "--form",
                    "--workers",
                    "--slurm",
                    "--no-report");
        }
        if (slurm.wanted) {
            typed.refuse("is for trials that run here: leave it out", "--no-report");
        } else {
            typed.refuseMixin("is for Slurm: add --slurm, or leave it out", "slurm");
        }
        if (slurm.wanted || name != Name.RESUME) {
            typed.refuse("is for `study resume` without --slurm: leave it out", "--part", "--parts");
        }
        if ((part == null) != (parts == null)) {
            throw new BadInputException("--part and --parts go together: give both, or neither");
        }
    }
}
