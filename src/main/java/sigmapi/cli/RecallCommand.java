package sigmapi.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sigmapi.Memory;
import sigmapi.io.ModelFile;
import sigmapi.io.PatternFile;
import sigmapi.model.BadInputException;
import sigmapi.model.Model;
import sigmapi.model.Patterns;

@Command(
        name = "recall",
        description = "Restore patterns from damaged copies.",
        footer = {
            "%nIt says which stored pattern each probe reached. The final states go to -o",
            "or down a pipe, a pattern a line.",
            "%nExamples:",
            "  sigmapi recall alphabet.sigmapi damaged.txt -o restored.txt",
            "  sigmapi recall alphabet.sigmapi examples/alphabet.txt --noise 0.1",
            "  sigmapi recall alphabet.sigmapi - --json < damaged.txt"
        })
final class RecallCommand implements Subcommand {
    private static final int WIDEST_ON_SCREEN = 40;

    @Parameters(index = "0", paramLabel = "MODEL", description = "A model that train saved.")
    Path modelFile;

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "PROBES",
            description = "Files with a probe a line, in 1/-1 or 0/1. - is standard input.")
    List<Path> files;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write the final states to FILE.")
    @Nullable
    Path output;

    @Option(names = "--noise", paramLabel = "P", description = "First flip each neuron with probability P, 0 to 1.")
    @Nullable
    Double noise;

    @Mixin
    ReadingOptions reading;

    @Mixin
    BackendOptions where;

    @Option(names = "--json", description = "Print the results as JSON.")
    boolean json;

    @Override
    public int run(Terminal terminal) {
        checkOutput();
        RecallReport report = recall(terminal);
        boolean floodsScreen = terminal.outIsScreen() && report.given().neurons() > WIDEST_ON_SCREEN;
        boolean printsStates = output == null ? !json && !floodsScreen : Inputs.isStandardStream(output);
        if (output != null || printsStates) {
            Outputs.write(output, terminal, out -> PatternFile.write(report.states(), out));
        }
        if (json) {
            Json.print(terminal, report.results());
            return Exit.DONE;
        }
        report.lines().forEach(printsStates ? terminal::note : terminal::print);
        if (output == null && floodsScreen) {
            terminal.note("The final states are too long for a screen: save them with -o FILE, or use a pipe.");
        }
        return Exit.DONE;
    }

    private RecallReport recall(Terminal terminal) {
        try (ModelFile file = ModelFile.open(modelFile)) {
            Model model = file.model();
            Patterns given = reading.probes(
                            files,
                            terminal,
                            modelFile,
                            model.appearance(),
                            model.network().neurons())
                    .patterns();
            Patterns probes = noise == null ? given : given.withNoise(noise, where.seed);
            try (Memory memory = Memory.of(model, where.backend, where.form, probes.count())) {
                terminal.noteWhyNotCuda(memory.placement());
                return new RecallReport(given, noise != null, memory.recall(probes), model.names(), memory.placement());
            }
        }
    }

    private void checkOutput() {
        if (json && output != null && Inputs.isStandardStream(output)) {
            throw new BadInputException("--json and -o - both use standard output: leave one out");
        }
        List<Path> used = new ArrayList<>(files);
        used.add(modelFile);
        Outputs.checkText(output, used);
    }
}
