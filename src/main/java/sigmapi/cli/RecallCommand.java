package sigmapi.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sigmapi.Dynamics;
import sigmapi.Memory;
import sigmapi.Recall;
import sigmapi.io.ModelFile;
import sigmapi.io.PatternData;
import sigmapi.model.BadInputException;
import sigmapi.model.Model;
import sigmapi.model.Patterns;
import sigmapi.model.Probes;
import sigmapi.model.Shape;
import sigmapi.pictures.Png;
import sigmapi.pictures.RecallPicture;

@Command(
        name = "recall",
        description = "Restore patterns from damaged or partial copies.",
        footer = {
            "%nIt says where each probe ended. In a probe, ? marks an unknown neuron. The",
            "final states go to -o, or down a pipe, a pattern a line.",
            "%nExamples:",
            "  sigmapi recall alphabet.sigmapi damaged.txt -o restored.txt",
            "  sigmapi recall alphabet.sigmapi examples/alphabet.txt --noise 0.1",
            "  sigmapi recall alphabet.sigmapi examples/halves.art --clamp --picture out.png",
            "  sigmapi recall alphabet.sigmapi - --mode sync --json < damaged.txt"
        })
final class RecallCommand implements Subcommand {
    private static final int WIDEST_ON_SCREEN = 40;

    @Parameters(index = "0", paramLabel = "MODEL", description = "A model that train saved.")
    Path modelFile;

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "PROBES", description = ReadingOptions.FILES)
    List<Path> files;

    @Mixin
    PatternOutput output;

    @Option(
            names = "--noise",
            paramLabel = "P",
            description = "First flip each known neuron with probability P, 0 to 1.")
    @Nullable
    Double noise;

    @Option(
            names = "--picture",
            paramLabel = "FILE",
            description = "Draw each probe, its result and the nearest stored pattern, as PNG.")
    @Nullable
    Path picture;

    @Mixin
    DynamicsOptions how;

    @Mixin
    ReadingOptions reading;

    @Mixin
    BackendOptions where;

    @Option(names = "--json", description = "Print the results as JSON.")
    boolean json;

    @Override
    public int run(Terminal terminal) {
        Dynamics dynamics = how.dynamics(where.seed);
        try (ModelFile file = ModelFile.open(modelFile)) {
            Model model = file.model();
            PatternData given = reading.probes(
                    files, terminal, modelFile, model, model.network().neurons());
            check(given, terminal);
            Probes probes = damage(given.probes());
            RecallReport report = recall(model, given.probes(), probes, dynamics, terminal);
            if (picture != null) {
                draw(model, pictureShape(given), probes, report.recalls(), picture, terminal);
            }
            present(report, given, probes, terminal);
        }
        return Exit.DONE;
    }

    private Probes damage(Probes given) {
        return noise == null ? given : new Probes(given.values().withNoise(noise, where.seed), given.known());
    }

    private RecallReport recall(Model model, Probes given, Probes probes, Dynamics dynamics, Terminal terminal) {
        try (Memory memory =
                Memory.of(model, where.backend, where.form, probes.values().count())) {
            terminal.noteWhyNotCuda(memory.placement());
            List<Recall> recalls = memory.recall(probes, dynamics);
            return new RecallReport(given, noise != null, recalls, model.names(), memory.placement());
        }
    }

    private void present(RecallReport report, PatternData given, Probes probes, Terminal terminal) {
        Patterns states = Recall.states(report.recalls());
        boolean onScreen = output.isDefault() && !json && terminal.outIsScreen();
        boolean draws = onScreen && given.shape().isPresent();
        boolean floods = onScreen && !draws && states.neurons() > WIDEST_ON_SCREEN;
        boolean printsStates = output.file().isEmpty() && !json && !draws && !floods;
        if (output.file().isPresent() || printsStates) {
            output.write(asGiven(states, given), given.appearance().format(), terminal);
        }
        if (json) {
            Json.print(terminal, report.results());
            return;
        }
        if (draws) {
            new Preview(terminal, given.shape().orElseThrow()).show(List.of(probes.start(where.seed), states));
        }
        if (printsStates) {
            report.lines().forEach(terminal::note);
        } else {
            terminal.print(report.lines());
        }
        if (floods) {
            terminal.note("The final states are too long for a screen: save them with -o FILE, or use a pipe.");
        }
    }

    /** Undoes --invert, so that results look like the probes and can be read as they were. */
    private static PatternData asGiven(Patterns states, PatternData given) {
        return PatternData.of(given.appearance().inverted() ? states.inverted() : states, given.appearance());
    }

    private static void draw(Model model, Shape shape, Probes probes, List<Recall> all, Path file, Terminal terminal) {
        Png.write(new RecallPicture(model, shape).draw(probes, all), file);
        if (all.size() > RecallPicture.MAX_PROBES) {
            terminal.note(file + " shows the first " + RecallPicture.MAX_PROBES + " probes.");
        }
    }

    private static Shape pictureShape(PatternData given) {
        return given.shape()
                .or(() -> Shape.square(given.patterns().neurons()))
                .orElseThrow(() -> new BadInputException(
                        "--picture needs the patterns' width and height: give --shape, as in --shape 10x14"));
    }

    private void check(PatternData given, Terminal terminal) {
        if (json && !output.isDefault() && output.file().isEmpty()) {
            throw new BadInputException("--json and the final states both use standard output: give -o a file");
        }
        if (how.clamp && given.known().isEmpty()) {
            terminal.note("Note: no neuron is unknown, so --clamp holds them all. Mark those to fill in with ?.");
        }
        List<Path> used = reading.used(files);
        used.add(modelFile);
        output.check(
                PatternData.of(given.patterns(), given.appearance()),
                given.appearance().format(),
                used,
                terminal);
        output.file().ifPresent(used::add);
        if (picture != null) {
            pictureShape(given);
            Outputs.checkPicture(picture, used);
        }
    }
}
