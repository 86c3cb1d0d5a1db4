package sigmapi.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sigmapi.Training;
import sigmapi.io.ModelFile;
import sigmapi.model.Patterns;

@Command(
        name = "train",
        description = "Store patterns in a network and save it as a model.",
        footer = {
            "%nExamples:",
            "  sigmapi train examples/alphabet.txt -o alphabet.sigmapi --margin 1",
            "  sigmapi train patterns.csv -o classical.sigmapi --rule hebb --sizes 2",
            "  sigmapi train patterns.csv -o sparse.sigmapi --sizes 4 --random-sets 50000",
            "  sigmapi train old.txt new.txt -o both.sigmapi --init old.sigmapi"
        })
final class TrainCommand implements Subcommand {
    @Parameters(
            paramLabel = "PATTERNS",
            arity = "1..*",
            description = "Files with a pattern a line, in 1/-1 or 0/1. - is standard input.")
    List<Path> files;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "MODEL",
            required = true,
            description = "Where to save the model. Required.")
    Path output;

    @Mixin
    TrainOptions options;

    @Option(names = "--log", paramLabel = "FILE", description = "Write each step's wrong neurons to FILE, as CSV.")
    @Nullable
    Path log;

    @Option(names = "--json", description = "Print the result as JSON.")
    boolean json;

    @Override
    public int run(Terminal terminal) {
        checkOutputs();
        Patterns patterns = Inputs.patterns(files, terminal);
        try (StepLog steps = new StepLog(log);
                Training training = train(patterns, steps, terminal)) {
            ModelFile.write(training.model(), output);
            TrainReport report = new TrainReport(training, output);
            terminal.noteWhyNotCuda(training.memory().placement());
            report.notes().forEach(terminal::note);
            if (json) {
                Json.print(terminal, report.summary());
            } else {
                report.lines().forEach(terminal::print);
            }
            steps.finish();
            return training.converged() ? Exit.DONE : Exit.NOT_CONVERGED;
        }
    }

    private Training train(Patterns patterns, StepLog steps, Terminal terminal) {
        try (EpochBar bar = new EpochBar(terminal)) {
            return options.withTrainer(
                    patterns, trainer -> trainer.watch(steps.andThen(bar)).train(patterns));
        }
    }

    private void checkOutputs() {
        List<Path> used = new ArrayList<>(files);
        if (options.sets != null) {
            used.add(options.sets);
        }
        Outputs.checkModel(output, used);
        used.add(output);
        Outputs.checkText(log, used);
    }
}
