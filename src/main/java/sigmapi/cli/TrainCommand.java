package sigmapi.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sigmapi.Plateau;
import sigmapi.Training;
import sigmapi.io.ModelFile;
import sigmapi.io.PatternData;
import sigmapi.model.Checkpoint;
import sigmapi.model.Patterns;
import sigmapi.model.Require;
import sigmapi.model.Rule;

@Command(
        name = "train",
        description = "Store patterns in a network and save it as a model.",
        footer = {
            "%nExamples:",
            "  sigmapi train examples/alphabet.txt -o alphabet.sigmapi --margin 1",
            "  sigmapi train patterns.csv -o classical.sigmapi --rule hebb --sizes 2",
            "  sigmapi train patterns.csv -o sparse.sigmapi --sizes 4 --random-sets 50000",
            "  sigmapi train examples/strokes.csv --labels last -o strokes.sigmapi",
            "  sigmapi train old.txt new.txt -o both.sigmapi --init old.sigmapi"
        })
final class TrainCommand implements Subcommand {
    @Parameters(paramLabel = "PATTERNS", arity = "1..*", description = ReadingOptions.FILES)
    List<Path> files;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "MODEL",
            required = true,
            description = "Where to save the model. Required.")
    Path output;

    @Mixin
    TrainOptions options;

    @Mixin
    ReadingOptions reading;

    @Option(names = "--log", paramLabel = "FILE", description = "Write each step's wrong neurons to FILE, as CSV.")
    @Nullable
    Path log;

    @Mixin
    PlotOption plot;

    @Option(names = "--resume", description = "Go on from MODEL.checkpoint, with the same patterns and settings.")
    boolean resume;

    @Option(
            names = "--checkpoint-every",
            paramLabel = "SECONDS",
            description = "Write MODEL.checkpoint at most this often (default: 30), and on Ctrl-C.")
    double checkpointSeconds = 30;

    @Option(names = "--json", description = "Print the result as JSON.")
    boolean json;

    @Spec
    CommandSpec spec;

    @Override
    public int run(Terminal terminal) {
        Require.fromZero("--checkpoint-every", checkpointSeconds);
        checkOutputs();
        if (options.rule != Rule.PERCEPTRON) {
            for (String idle : new Typed(spec).among("--max-epochs", "--checkpoint-every", "--log")) {
                terminal.note("Note: the " + options.rule.title() + " rule takes no steps, so " + idle
                        + " has none to act on.");
            }
        }
        try (CheckpointFile checkpoint = new CheckpointFile(output, resume, terminal)) {
            return Interruption.around(terminal, interruption -> run(checkpoint, interruption, terminal));
        }
    }

    private int run(CheckpointFile checkpoint, Interruption interruption, Terminal terminal) {
        PatternData data = reading.patterns(files, terminal);
        try (StepLog steps = new StepLog(log);
                Training training = train(data, steps, checkpoint, interruption, terminal)) {
            ModelFile.write(training.model(), output);
            checkpoint.remove();
            TrainReport report =
                    new TrainReport(training, output, checkpoint.resumed().map(Checkpoint::steps));
            terminal.noteWhyNotCuda(training.memory().placement());
            report.notes().forEach(terminal::note);
            if (json) {
                Json.print(terminal, report.summary());
            } else {
                report.lines().forEach(terminal::print);
            }
            steps.finish();
            plot.finish(terminal);
            return report.succeeded() ? Exit.DONE : Exit.NOT_CONVERGED;
        }
    }

    private Training train(
            PatternData data, StepLog steps, CheckpointFile checkpoint, Interruption interruption, Terminal terminal) {
        Patterns patterns = data.patterns();
        checkpoint.resumed().ifPresent(from -> steps.resume(from, terminal));
        Duration interval = Duration.ofNanos((long) (checkpointSeconds * 1e9));
        try (EpochBar bar = new EpochBar(terminal)) {
            Plateau plateau = new Plateau(stall -> bar.note(TrainReport.stalled(stall, options)));
            return options.withTrainer(
                    data,
                    trainer -> checkpoint
                            .attach(trainer, interval, interruption)
                            .appearance(data.appearance())
                            .watch(steps.andThen(bar)
                                    .andThen(plot)
                                    .andThen(data.labels().isEmpty() ? plateau : progress -> {}))
                            .train(patterns));
        }
    }

    private void checkOutputs() {
        List<Path> used = reading.used(files);
        if (options.sets != null) {
            used.add(options.sets);
        }
        Outputs.checkModel(output, used);
        used.add(output);
        used.add(CheckpointFile.beside(output));
        plot.prepare(options.rule, used);
        Outputs.checkUnpacked(log, used);
    }
}
