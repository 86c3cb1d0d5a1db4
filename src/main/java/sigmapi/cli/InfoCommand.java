package sigmapi.cli;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sigmapi.Form;
import sigmapi.io.ModelFile;
import sigmapi.model.Appearance;
import sigmapi.model.CompleteSets;
import sigmapi.model.LabelCodes;
import sigmapi.model.Model;
import sigmapi.model.Network;
import sigmapi.model.Provenance;
import sigmapi.model.Rule;
import sigmapi.model.Shape;
import sigmapi.model.Weights;
import sigmapi.text.Words;

@Command(
        name = "info",
        description = "Check a model and show what it holds.",
        footer = {"%nExample:", "  sigmapi info alphabet.sigmapi"})
final class InfoCommand implements Subcommand {
    /** The fields of --json. */
    public record Info(
            int neurons,
            @Nullable String shape,
            @Nullable Double threshold,
            boolean inverted,
            int patterns,
            List<Integer> dropped,
            List<String> labels,
            int outputs,
            BigInteger sets,
            List<Integer> sizes,
            boolean complete,
            String form,
            boolean exact,
            double tieBand,
            String rule,
            String init,
            double lambda,
            double margin,
            int maxEpochs,
            long seed,
            long steps,
            boolean converged,
            long bytes) {}

    @Parameters(paramLabel = "MODEL", description = "A model that train saved.")
    Path modelFile;

    @Option(names = "--json", description = "Print it as JSON.")
    boolean json;

    @Override
    public int run(Terminal terminal) {
        try (ModelFile file = ModelFile.open(modelFile)) {
            Info info = info(file.model());
            if (json) {
                Json.print(terminal, info);
            } else {
                lines(file.model(), info).forEach(terminal::print);
            }
        }
        return Exit.DONE;
    }

    private Info info(Model model) {
        Network network = model.network();
        Provenance settings = model.provenance();
        Appearance look = model.appearance();
        return new Info(
                network.neurons(),
                look.shape().map(Shape::toString).orElse(null),
                look.threshold().isPresent() ? look.threshold().getAsDouble() : null,
                look.inverted(),
                model.patterns().count(),
                model.names().leftOut().stream().map(place -> place + 1).toList(),
                model.labels().map(LabelCodes::names).orElse(List.of()),
                model.labels().map(LabelCodes::outputs).orElse(0),
                network.topology().exactCount(),
                network.topology().sizes(),
                network.topology() instanceof CompleteSets,
                Words.lower(network.weights() instanceof Weights.Sums ? Form.OVERLAPS : Form.WEIGHTS),
                network.isExact(),
                network.tieBand(),
                Words.lower(settings.rule()),
                Words.lower(settings.start()),
                settings.lambda(),
                settings.margin(),
                settings.maxEpochs(),
                settings.seed(),
                settings.steps(),
                settings.converged(),
                modelFile.toFile().length());
    }

    private static List<String> lines(Model model, Info info) {
        int dropped = info.dropped().size();
        String dilation = info.lambda() > 0 ? "lambda " + Words.number(info.lambda()) : "given";
        return List.of(
                "Neurons     " + Words.grouped(info.neurons())
                        + model.labels()
                                .map(labels -> " (with " + Phrases.labels(labels) + ")")
                                .orElse(""),
                "Patterns    " + Words.grouped(info.patterns()) + Phrases.appearance(model.appearance())
                        + (dropped > 0 ? " (and " + Words.grouped(dropped) + " left out as conflicts)" : ""),
                "Sets        " + Phrases.sets(model.network().topology()),
                "Dilation    " + (model.network().dilation().isPlain() ? "none" : dilation),
                "Arithmetic  " + (info.exact() ? "exact" : "doubles, tie band " + Words.number(info.tieBand())),
                "Training    "
                        + (model.provenance().rule() == Rule.PERCEPTRON
                                ? perceptron(info)
                                : model.provenance().rule().title() + " rule"),
                "File        " + Words.count(info.bytes(), "byte") + ", " + info.form() + " form, checksum right");
    }

    private static String perceptron(Info info) {
        return "perceptron rule from " + info.init() + " weights, margin " + Words.number(info.margin())
                + (info.converged() ? ", converged after " : ", not converged after ")
                + Words.count(info.steps(), "step");
    }
}
