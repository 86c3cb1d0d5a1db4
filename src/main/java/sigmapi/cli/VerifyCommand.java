package sigmapi.cli;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sigmapi.io.PatternData;
import sigmapi.verify.Verdict;
import sigmapi.verify.Verifier;

@Command(
        name = "verify",
        description = {
            "Train beside the literal reference, and compare errors, fields, weights and recalls.",
            "Here --backend auto is CUDA whenever it works, and --form auto is every form that applies."
        },
        footer = {
            "%nExamples:",
            "  sigmapi verify examples/alphabet.txt --margin 1",
            "  sigmapi verify patterns.csv --backend cuda --form overlaps --seconds 120"
        })
final class VerifyCommand implements Subcommand {
    @Parameters(paramLabel = "PATTERNS", arity = "1..*", description = "Files of patterns, as for train.")
    List<Path> files;

    @Mixin
    TrainOptions options;

    @Mixin
    ReadingOptions reading;

    @Option(
            names = "--seconds",
            paramLabel = "S",
            description = "Train for at most S seconds, and give the reference about as long (default: 20).")
    double seconds = Verifier.DEFAULT_SECONDS;

    @Option(names = "--json", description = "Print the result as JSON.")
    boolean json;

    @Override
    public int run(Terminal terminal) {
        PatternData data = reading.patterns(files, terminal);
        Verdict verdict = options.withTrainer(data, trainer -> new Verifier(trainer, seconds).verify(data.patterns()));
        verdict.notes().forEach(note -> terminal.note("Note: " + note));
        VerifyReport report = new VerifyReport(verdict);
        if (json) {
            Json.print(terminal, report.summary());
        } else {
            report.lines().forEach(terminal::print);
        }
        return report.status();
    }
}
