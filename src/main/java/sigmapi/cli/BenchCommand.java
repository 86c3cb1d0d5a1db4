package sigmapi.cli;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sigmapi.bench.Benchmark;
import sigmapi.bench.Measurement;
import sigmapi.io.PatternData;
import sigmapi.model.Appearance;
import sigmapi.model.BadInputException;
import sigmapi.model.Patterns;

@Command(
        name = "bench",
        description = {
            "Time learning steps, clean steps and recall on random patterns.",
            "Here --backend auto is both cpu and cuda, and --form auto is every form that applies."
        },
        footer = {
            "%nExamples:",
            "  sigmapi bench",
            "  sigmapi bench --backend cuda --form weights --sizes 3 --neurons 256,1024,2048",
            "  sigmapi bench --form overlaps --neurons 2048,8192 --patterns 2048,4096 --json"
        })
final class BenchCommand implements Subcommand {
    /** The fields of --json. */
    public record Report(List<BenchRow> rows) {}

    @Option(
            names = "--neurons",
            paramLabel = "N",
            split = ",",
            description = "One network for each (default: 128,512).")
    int[] neurons = {128, 512};

    @Option(
            names = "--patterns",
            paramLabel = "T",
            split = ",",
            description = "One count for all networks, or one for each (default: 128).")
    int[] patterns = {128};

    @Option(names = "--bias", paramLabel = "P", description = "The share of 1s in the patterns (default: 0.5).")
    double bias = 0.5;

    @Option(names = "--epochs", paramLabel = "N", description = "Time the steps of the first N epochs (default: 1).")
    int epochs = 1;

    @Option(names = "--probes", paramLabel = "N", description = "Recall N probes in one batch (default: 64).")
    int probes = 64;

    @Option(names = "--noise", paramLabel = "P", description = "Flip this share of each probe (default: 0.05).")
    double noise = 0.05;

    @Option(
            names = "--seconds",
            paramLabel = "S",
            description = "Repeat each timing for S seconds (default: 0.5). A row takes 3 to 7 times that.")
    double seconds = 0.5;

    @Mixin
    TrainOptions options;

    @Option(names = "--json", description = "Print the rows as JSON.")
    boolean json;

    @Override
    public int run(Terminal terminal) {
        if ((patterns.length != 1 && patterns.length != neurons.length)
                || Arrays.stream(patterns).anyMatch(count -> count < 1)) {
            throw new BadInputException("--patterns is " + Arrays.toString(patterns) + " and --neurons "
                    + Arrays.toString(neurons) + ": give one count from 1 up, or one for each network");
        }
        options.dropConflicts = true; // short random patterns may clash, and the user cannot edit them
        Set<String> notes = new LinkedHashSet<>();
        Benchmark benchmark = new Benchmark(new Benchmark.Settings(epochs, seconds, probes, noise), notes::add);
        List<BenchRow> rows = new ArrayList<>();
        for (int network = 0; network < neurons.length; network++) {
            Patterns random =
                    Patterns.random(neurons[network], patterns[network % patterns.length], bias, options.where.seed);
            for (Measurement measured : options.withTrainer(
                    PatternData.of(random, Appearance.PLAIN), trainer -> benchmark.measure(trainer, random))) {
                add(BenchRow.of(measured), rows, terminal);
            }
        }
        notes.forEach(note -> terminal.note("Note: " + note));
        if (json) {
            Json.print(terminal, new Report(rows));
        } else {
            rows.stream().map(BenchRow::hardware).distinct().forEach(terminal::print);
        }
        return Exit.DONE;
    }

    /** The table grows as the rows are measured. */
    private void add(BenchRow row, List<BenchRow> rows, Terminal terminal) {
        if (!json) {
            terminal.print(rows.isEmpty() ? BenchRow.header() + "\n" + row.line() : row.line());
        }
        rows.add(row);
    }
}
