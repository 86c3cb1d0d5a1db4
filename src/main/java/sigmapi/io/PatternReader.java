package sigmapi.io;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import sigmapi.model.Appearance;
import sigmapi.model.BadInputException;
import sigmapi.model.PatternFormat;
import sigmapi.model.Shape;

/**
 * Reads patterns and probes in every format of docs/files.md, which it tells by content. Each setter returns this
 * reader.
 *
 * <pre>{@code
 * PatternData digits = new PatternReader().labels(Labels.Column.LAST).read(Path.of("digits.csv.gz"));
 * PatternData probes = new PatternReader().like(model.appearance()).allowUnknowns().read(Path.of("probes.txt"));
 * }</pre>
 */
public final class PatternReader {
    /** What 0 stands for beside 1 and -1. */
    public enum Zero {
        OFF,
        UNKNOWN
    }

    Optional<PatternFormat> format = Optional.empty();
    Optional<Labels> labels = Optional.empty();
    OptionalDouble threshold = OptionalDouble.empty();
    Optional<Boolean> invert = Optional.empty();
    Optional<Shape> resize = Optional.empty();
    Optional<Shape> shape = Optional.empty();
    Optional<Zero> zero = Optional.empty();
    Optional<InputStream> standardInput = Optional.empty();
    Appearance like = Appearance.PLAIN;
    boolean unknowns;

    /** Takes the files to be in this format, whatever they look like. */
    public PatternReader format(PatternFormat kind) {
        format = Optional.of(kind);
        return this;
    }

    public PatternReader labels(Labels where) {
        labels = Optional.of(where);
        return this;
    }

    /** Splits grey values: a number from this level up is 1, and so is a pixel below it, of 0 to 255. */
    public PatternReader threshold(double level) {
        if (!Float.isFinite((float) level)) {
            throw new BadInputException("the threshold is " + level + ": give a finite number below 1e38");
        }
        threshold = OptionalDouble.of(level);
        return this;
    }

    /** Swaps 1 and -1. */
    public PatternReader invert(boolean swap) {
        invert = Optional.of(swap);
        return this;
    }

    /** Scales every pattern to this shape. */
    public PatternReader resize(Shape to) {
        resize = Optional.of(to);
        return this;
    }

    /** Gives the shape of patterns whose file has none. */
    public PatternReader shape(Shape of) {
        shape = Optional.of(of);
        return this;
    }

    public PatternReader zero(Zero meaning) {
        zero = Optional.of(meaning);
        return this;
    }

    /** Accepts {@code ?} for an unknown value, which is otherwise refused. */
    public PatternReader allowUnknowns() {
        unknowns = true;
        return this;
    }

    /** Reads as earlier patterns were read, wherever no other setting says otherwise. */
    public PatternReader like(Appearance earlier) {
        like = earlier;
        return this;
    }

    /** Reads the path "-" from this stream, which is left open. */
    public PatternReader standardInput(InputStream in) {
        standardInput = Optional.of(in);
        return this;
    }

    /** Reads a file, or a folder of images. */
    public PatternData read(Path file) {
        return read(List.of(file));
    }

    /** The patterns of all files and folders, in order. Grey values are split at one level for all of them. */
    public PatternData read(List<Path> files) {
        if (files.isEmpty()) {
            throw new BadInputException("there are no pattern files: give at least one");
        }
        Intake intake = new Intake(this);
        files.forEach(intake::read);
        return intake.finish();
    }

    /** Reads a stream to its end and leaves it open. Messages call it {@code name}. */
    public PatternData read(InputStream in, String name) {
        Intake intake = new Intake(this);
        intake.read(in, name);
        return intake.finish();
    }

    boolean labelsIn(Labels.Column column) {
        return labels.equals(Optional.of(column));
    }

    boolean hasLabelColumn() {
        return labelsIn(Labels.Column.FIRST) || labelsIn(Labels.Column.LAST);
    }

    /** The level for images or for numbers. An earlier one does not carry over from one kind to the other. */
    OptionalDouble level(boolean ofImages) {
        return threshold.isPresent() || like.format().isImage() != ofImages ? threshold : like.threshold();
    }
}
