package sigmapi.cli;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sigmapi.Memory;
import sigmapi.classify.Classifier;
import sigmapi.classify.Readout;
import sigmapi.io.ModelFile;
import sigmapi.io.PatternData;
import sigmapi.model.LabelCodes;
import sigmapi.model.Model;

@Command(
        name = "classify",
        description = "Give patterns the labels that a model has learnt.",
        footer = {
            "%nIt prints a label and a confidence for each input. If the inputs have labels,",
            "it prints the accuracy and a confusion matrix too.",
            "%nExamples:",
            "  sigmapi train examples/strokes.csv --labels last -o strokes.sigmapi",
            "  sigmapi classify strokes.sigmapi examples/strokes-test.csv --labels last"
        })
final class ClassifyCommand implements Subcommand {
    @Parameters(index = "0", paramLabel = "MODEL", description = "A model that train saved with --labels.")
    Path modelFile;

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "INPUTS", description = ReadingOptions.FILES)
    List<Path> files;

    @Option(
            names = "--readout",
            paramLabel = "NAME",
            description = "energy (default) takes the code of lowest energy; recall lets the outputs settle.")
    Readout readout = Readout.ENERGY;

    @Mixin
    ReadingOptions reading;

    @Mixin
    BackendOptions where;

    @Option(names = "--json", description = "Print the results as JSON.")
    boolean json;

    @Override
    public int run(Terminal terminal) {
        ClassifyReport report = classify(terminal);
        report.notes().forEach(terminal::note);
        if (json) {
            Json.print(terminal, report.results());
        } else {
            terminal.print(String.join("\n", report.lines()));
        }
        return Exit.DONE;
    }

    private ClassifyReport classify(Terminal terminal) {
        try (ModelFile file = ModelFile.open(modelFile)) {
            Model model = file.model();
            LabelCodes labels = Classifier.labels(model, modelFile.toString());
            int inputs = model.network().neurons() - labels.outputs();
            PatternData data = reading.probes(files, terminal, modelFile, model, inputs);
            long states = (long) data.patterns().count()
                    * (readout == Readout.ENERGY ? labels.names().size() : 1);
            try (Memory memory =
                    Memory.of(model, where.backend, where.form, (int) Math.min(Integer.MAX_VALUE, states))) {
                terminal.noteWhyNotCuda(memory.placement());
                return new ClassifyReport(
                        labels,
                        data,
                        new Classifier(memory).classify(data.probes(), readout, where.seed),
                        memory.placement());
            }
        }
    }
}
