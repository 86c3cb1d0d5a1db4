package sigmapi.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sigmapi.Form;
import sigmapi.io.PatternWriter;
import sigmapi.io.ProblemFile;
import sigmapi.minimize.Minimizer;
import sigmapi.model.BadInputException;
import sigmapi.model.PatternFormat;
import sigmapi.model.Problem;

@Command(
        name = "minimize",
        description = "Find a state of low energy, a QUBO's minimum or a large cut.",
        footer = {
            "%nIt anneals many replicas and prints the best state with its value. Without",
            "--seconds the result repeats exactly, on every backend.",
            "%nExamples:",
            "  sigmapi minimize examples/formula.txt",
            "  sigmapi minimize examples/knapsack.qubo --json",
            "  sigmapi minimize examples/petersen.txt --max-cut --seconds 1 --target 12"
        })
final class MinimizeCommand implements Subcommand {
    @Parameters(
            paramLabel = "FILE",
            description = "Sets and weights as export writes them, a .qubo file, or a graph. - is standard input.")
    Path file;

    @Option(names = "--max-cut", description = "FILE is a graph: a line with its counts, then an edge a line.")
    boolean maxCut;

    @Option(names = "--seconds", paramLabel = "S", description = "Search for S seconds, not counting start-up.")
    @Nullable
    Double seconds;

    @Option(names = "--sweeps", paramLabel = "N", description = "Cool over N sweeps (default: by the problem's size).")
    @Nullable
    Integer sweeps;

    @Option(
            names = "--replicas",
            paramLabel = "N",
            description = "Anneal N states at once (default: by the size of the problem and the time).")
    @Nullable
    Integer replicas;

    @Option(names = "--target", paramLabel = "VALUE", description = "Stop at an energy this low, or a cut this large.")
    @Nullable
    Double target;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write the state to FILE.")
    @Nullable
    Path output;

    @Mixin
    BackendOptions where;

    @Option(names = "--json", description = "Print the result as JSON.")
    boolean json;

    @Override
    public int run(Terminal terminal) {
        Minimizer minimizer = minimizer();
        Outputs.checkUnpacked(output, List.of(file));
        if (output != null && PatternWriter.formatOf(output).orElse(PatternFormat.TABLE) != PatternFormat.TABLE) {
            throw new BadInputException(output + " would hold a line of text: give a name in .txt, and convert that");
        }
        boolean pipesState = output != null && Inputs.isStandardStream(output);
        if (json && pipesState) {
            throw new BadInputException("--json and -o - both use standard output: leave one out");
        }
        Problem problem = Inputs.isStandardStream(file)
                ? ProblemFile.read(terminal.in(), Inputs.name(file), maxCut)
                : ProblemFile.read(file, maxCut);
        MinimizeReport report = new MinimizeReport(problem, minimizer.minimize(problem));
        terminal.noteWhyNotCuda(report.solution().placement());
        if (output != null) {
            Outputs.write(output, terminal, report::writeState);
        }
        if (json) {
            Json.print(terminal, report.result());
        } else {
            report.lines(output == null).forEach(pipesState ? terminal::note : terminal::print);
            terminal.note(report.effort());
        }
        return Exit.DONE;
    }

    private Minimizer minimizer() {
        if (where.form == Form.OVERLAPS) {
            throw new BadInputException(
                    "the overlap form needs stored patterns, and a problem has none: use --form auto");
        }
        Minimizer minimizer = new Minimizer().backend(where.backend).seed(where.seed);
        Optional.ofNullable(seconds).ifPresent(minimizer::seconds);
        Optional.ofNullable(sweeps).ifPresent(minimizer::sweeps);
        Optional.ofNullable(replicas).ifPresent(minimizer::replicas);
        Optional.ofNullable(target).ifPresent(minimizer::target);
        return minimizer;
    }
}
