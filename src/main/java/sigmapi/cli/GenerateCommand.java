package sigmapi.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import sigmapi.Trainer;
import sigmapi.generate.Likeness;
import sigmapi.generate.Recipe;
import sigmapi.io.PatternData;
import sigmapi.io.PatternWriter;
import sigmapi.model.Appearance;
import sigmapi.model.BadInputException;
import sigmapi.model.PatternFormat;
import sigmapi.model.Patterns;
import sigmapi.model.Shape;
import sigmapi.text.Words;

@Command(
        name = "generate",
        description = "Make random patterns with a given share of black or a given correlation.",
        footer = {
            "%nExamples:",
            "  sigmapi generate --neurons 100 --patterns 20 --bias 0.7 -o patterns.txt",
            "  sigmapi generate --neurons 400 --patterns 30 --correlation 0.5 --prototypes 3",
            "  sigmapi generate --neurons 100 --patterns 20 -o clean.txt --probes noisy.txt"
        })
final class GenerateCommand implements Subcommand {
    static final String NEEDS_CORRELATION = "is for correlated patterns: give --correlation too, or leave it out";

    @Option(names = "--neurons", paramLabel = "N", required = true, description = "The length of a pattern. Required.")
    int neurons;

    @Option(names = "--patterns", paramLabel = "T", required = true, description = "How many patterns. Required.")
    int count;

    @Option(names = "--bias", paramLabel = "P", description = "The share of 1s, which are black (default: 0.5).")
    double bias = 0.5;

    @Option(
            names = "--correlation",
            paramLabel = "C",
            description = "The correlation between patterns of one prototype, from 0 (default) to 1.")
    double correlation;

    @Option(names = "--prototypes", paramLabel = "K", description = "Deal the patterns to K prototypes (default: 1).")
    int prototypes = 1;

    @Mixin
    PatternOutput output;

    @Option(
            names = "--shape",
            paramLabel = "WxH",
            description = "The width and height, for art and images (default: a square, if N is one).")
    @Nullable
    String shape;

    @Option(names = "--probes", paramLabel = "FILE", description = "Also write a noisy copy of each pattern to FILE.")
    @Nullable
    Path probes;

    @Option(
            names = "--noise",
            paramLabel = "P",
            description = "Flip each neuron of a probe with probability P (default: 0.1).")
    double noise = 0.1;

    @Option(names = "--seed", paramLabel = "N", description = "Seed of the patterns and the noise (default: 1).")
    long seed = Trainer.DEFAULT_SEED;

    @Spec
    CommandSpec spec;

    @Override
    public int run(Terminal terminal) {
        Recipe recipe = new Recipe(neurons, bias, correlation, prototypes);
        Appearance look = Appearance.PLAIN.withShape(shape());
        checkOptions();
        PatternData clean = PatternData.of(recipe.draw(count, seed), look);
        output.check(clean, PatternFormat.TABLE, probes == null ? List.of() : List.of(probes), terminal);
        if (probes != null) {
            Patterns noisy = clean.patterns().withNoise(noise, seed);
            PatternWriter.write(PatternData.of(noisy, look), probes);
        }
        output.write(clean, PatternFormat.TABLE, terminal);
        terminal.note(describe(Likeness.of(clean.patterns(), prototypes)));
        return Exit.DONE;
    }

    private Optional<Shape> shape() {
        if (shape == null) {
            return Shape.square(neurons);
        }
        Shape given = Shape.parse(shape);
        if (given.pixels() != neurons) {
            throw new BadInputException("the shape " + given + " has " + given.pixels() + " pixels, not " + neurons
                    + ": correct --shape or --neurons");
        }
        return Optional.of(given);
    }

    private void checkOptions() {
        Typed typed = new Typed(spec);
        if (probes == null) {
            typed.refuse("is for the probes: give --probes FILE too", "--noise");
        }
        if (typed.among("--correlation").isEmpty()) {
            typed.refuse(NEEDS_CORRELATION, "--prototypes");
        }
        if (probes != null && Inputs.isStandardStream(probes)) {
            throw new BadInputException("the probes cannot go to standard output: give --probes a file");
        }
        Outputs.checkText(probes, List.of());
    }

    private String describe(Likeness likeness) {
        return Words.count(count, "pattern") + " of " + Words.count(neurons, "neuron") + ": bias "
                + rounded(OptionalDouble.of(likeness.bias())) + ", correlation " + rounded(likeness.correlation())
                + ", mean overlap " + rounded(likeness.overlap()) + (prototypes > 1 ? " within a prototype." : ".");
    }

    private static String rounded(OptionalDouble value) {
        return value.isPresent() ? Words.number(Math.round(value.getAsDouble() * 1000) / 1000.0) : "undefined";
    }
}
