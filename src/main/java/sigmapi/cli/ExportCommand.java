package sigmapi.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sigmapi.ExplicitWeights;
import sigmapi.io.ModelFile;
import sigmapi.io.OutputFile;
import sigmapi.io.PatternWriter;
import sigmapi.io.SetsFile;
import sigmapi.model.BadInputException;
import sigmapi.model.Model;
import sigmapi.model.Numbers;
import sigmapi.model.PatternFormat;
import sigmapi.model.Topology;

@Command(
        name = "export",
        description = "Write a model's sets and weights as text or .npy.",
        footer = {
            "%nEach line is a set, its neurons rising, and then its weight: 1 2 5: -4",
            "%nExamples:",
            "  sigmapi export alphabet.sigmapi | head",
            "  sigmapi export classical.sigmapi --scale 1/n -o weights.txt"
        })
final class ExportCommand implements Subcommand {
    /** A scale beyond these could take a weight out of the range of doubles. */
    private static final double SMALLEST_SCALE = 1e-100;

    private static final double LARGEST_SCALE = 1e100;

    @Parameters(paramLabel = "MODEL", description = "A model that train saved.")
    Path modelFile;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write to FILE, not to standard output. A name in .npy gives a NumPy array.")
    @Nullable
    Path output;

    @Option(
            names = "--scale",
            paramLabel = "S",
            description = "Multiply each weight by a number, by 1/t (t patterns) or by 1/n (n neurons).")
    String scale = "1";

    @Override
    public int run(Terminal terminal) {
        Outputs.checkUnpacked(output, List.of(modelFile));
        try (ModelFile file = ModelFile.open(modelFile)) {
            Model model = file.model();
            DoubleUnaryOperator scaled = scaling(model);
            Topology sets = model.network().topology();
            boolean npy = output != null && PatternWriter.formatOf(output).equals(Optional.of(PatternFormat.NPY));
            if (output != null && !Inputs.isStandardStream(output)) {
                OutputFile.requireRoom(output, npy ? SetsFile.npyBytes(sets) : SetsFile.leastBytes(sets));
            }
            Numbers weights = ExplicitWeights.of(model.network());
            Outputs.write(
                    output,
                    terminal,
                    npy
                            ? out -> SetsFile.writeNpy(sets, weights, scaled, out)
                            : out -> SetsFile.write(sets, weights, scaled, out));
        }
        return Exit.DONE;
    }

    /** A reciprocal divides, which rounds once where multiplying by it would round twice. */
    private DoubleUnaryOperator scaling(Model model) {
        String text = scale.replace(" ", "").toLowerCase(Locale.ROOT);
        boolean divides = text.startsWith("1/");
        double amount =
                switch (text) {
                    case "1/t" -> model.patterns().count();
                    case "1/n" -> model.network().neurons();
                    default -> number(divides ? text.substring(2) : text);
                };
        if (!(Math.abs(amount) >= SMALLEST_SCALE && Math.abs(amount) <= LARGEST_SCALE)) {
            throw new BadInputException("--scale is " + scale + ": give 1/t, 1/n or a number from 1e-100 to 1e100");
        }
        return divides ? weight -> weight / amount : weight -> weight * amount;
    }

    private static double number(String text) {
        try {
            return Double.parseDouble(text);
        } catch (NumberFormatException word) {
            return Double.NaN;
        }
    }
}
