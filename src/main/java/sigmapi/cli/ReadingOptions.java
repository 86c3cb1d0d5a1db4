package sigmapi.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sigmapi.io.Labels;
import sigmapi.io.PatternData;
import sigmapi.io.PatternReader;
import sigmapi.model.Appearance;
import sigmapi.model.BadInputException;
import sigmapi.model.Model;
import sigmapi.model.PatternFormat;
import sigmapi.model.Shape;

/** The options of every command that reads patterns or probes. */
final class ReadingOptions {
    /** Describes the files, in a command's help. */
    static final String FILES = "Tables, typed art, .npy, IDX, .hex, images or folders of images. - is standard input.";

    @Option(
            names = "--labels",
            paramLabel = "WHERE",
            description = "Where the labels are: the first or last column, none, or a FILE with one for each pattern.")
    @Nullable
    String labels;

    @Option(
            names = "--threshold",
            paramLabel = "LEVEL",
            description = "Grey numbers from LEVEL up are 1 (default: the middle of their range), and so are pixels"
                    + " darker than LEVEL, of 0 to 255 (default: 128).")
    @Nullable
    Double threshold;

    @Option(names = "--invert", negatable = true, description = "Swap 1 and -1, or ink and paper.")
    @Nullable
    Boolean invert;

    @Option(names = "--resize", paramLabel = "WxH", description = "Scale each pattern to this width and height.")
    @Nullable
    String resize;

    @Option(names = "--shape", paramLabel = "WxH", description = "The width and height of the patterns in a table.")
    @Nullable
    String shape;

    @Option(names = "--zero", paramLabel = "off|unknown", description = "What 0 means in a table of 1, 0 and -1.")
    PatternReader.@Nullable Zero zero;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "Read the files as table, art or hex, whatever they look like.")
    @Nullable
    PatternFormat format;

    /** Patterns to store, in which every value is known. */
    PatternData patterns(List<Path> files, Terminal terminal) {
        return reader(files, terminal).read(files);
    }

    /** Probes for a model with this many inputs, read as its patterns were. */
    PatternData probes(List<Path> files, Terminal terminal, Path model, Model stored, int neurons) {
        Appearance like = stored.appearance();
        PatternData probes = reader(files, terminal).like(like).allowUnknowns().read(files);
        int length = probes.patterns().neurons();
        Optional<Shape> theirs = probes.appearance().shape();
        if (theirs.isPresent() && like.shape().isPresent() && !theirs.equals(like.shape())) {
            throw new BadInputException(Inputs.name(files.get(0)) + " is " + theirs.get() + ", but the patterns of "
                    + model + " are " + like.shape().get() + ": give probes of that shape, or --resize "
                    + like.shape().get());
        }
        if (length != neurons) {
            throw new BadInputException(Inputs.name(files.get(0)) + " has " + length + " values a pattern, but " + model
                    + " takes " + neurons + ": " + remedy(length, neurons, stored));
        }
        return probes;
    }

    private static String remedy(int length, int neurons, Model model) {
        if (model.labels().isPresent() && neurons == model.network().neurons()) {
            return "its last " + model.labels().get().outputs() + " neurons carry a label, so use `sigmapi classify`";
        }
        return "give patterns of that length"
                + (length == neurons + 1 ? ", or --labels first or last if a column holds labels" : "");
    }

    /** These files and any file of labels, which no output may replace. */
    List<Path> used(List<Path> files) {
        List<Path> used = new ArrayList<>(files);
        if (labels != null && Labels.parse(labels) instanceof Labels.InFile file) {
            used.add(file.path());
        }
        return used;
    }

    PatternReader reader(List<Path> files, Terminal terminal) {
        if (files.stream().anyMatch(Inputs::isStandardStream) && terminal.inIsScreen()) {
            terminal.note("Type a pattern a line, and end with Ctrl-D.");
        }
        PatternReader reader = new PatternReader().standardInput(terminal.in());
        Optional.ofNullable(labels).map(Labels::parse).ifPresent(reader::labels);
        Optional.ofNullable(threshold).ifPresent(reader::threshold);
        Optional.ofNullable(invert).ifPresent(reader::invert);
        Optional.ofNullable(resize).map(Shape::parse).ifPresent(reader::resize);
        Optional.ofNullable(shape).map(Shape::parse).ifPresent(reader::shape);
        Optional.ofNullable(zero).ifPresent(reader::zero);
        Optional.ofNullable(format).ifPresent(reader::format);
        return reader;
    }
}
