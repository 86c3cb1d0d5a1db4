package sigmapi.io;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import sigmapi.model.BadInputException;
import sigmapi.model.PatternFormat;
import sigmapi.model.Patterns;
import sigmapi.model.Shape;

/** Collects the patterns of one file, a row of values at a time, for the parser of any format. */
final class Sheet {
    final PatternReader options;
    final String file;
    final PatternFormat format;
    final List<String> labels = new ArrayList<>();
    Optional<Shape> shape = Optional.empty();

    private final List<String> names = new ArrayList<>();
    private Optional<Levels> levels = Optional.empty();
    private int count;

    Sheet(PatternReader options, String file, PatternFormat format) {
        this.options = options;
        this.file = file;
        this.format = format;
    }

    /**
     * Adds the first {@code neurons} values, of which NaN is unknown.
     *
     * @param unit with {@code place}, where the row is in its file, as in "line" and 3
     */
    void add(float[] row, int neurons, String unit, long place) {
        if (levels.isEmpty()) {
            levels = Optional.of(new Levels(options, neurons, file + ", " + unit + " "));
        }
        levels.get().add(row, place);
        count++;
    }

    /** Names the pattern that was added last. */
    void name(String name) {
        names.addAll(Collections.nCopies(count - 1 - names.size(), ""));
        names.add(Cells.printable(name));
    }

    /** A name for each pattern, which may be empty. */
    List<String> names() {
        names.addAll(Collections.nCopies(count - names.size(), ""));
        return names;
    }

    boolean hasNames() {
        return !names.isEmpty();
    }

    int count() {
        return count;
    }

    Levels levels() {
        return levels.orElseThrow(() -> bad("holds no patterns: give at least one"));
    }

    /** Refuses a grey table that is one column wider than a square, as labelled pictures are. */
    void requireNoLabelColumn() {
        int columns = levels().neurons;
        OptionalDouble earlier = options.like.threshold();
        boolean settled = options.labels.isPresent() || options.shape.isPresent() || earlier.isPresent();
        if (!settled && shape.isEmpty() && levels().isGrey() && columns > 25) {
            Shape.square(columns - 1).ifPresent(square -> {
                throw bad("has " + columns + " columns, which could be " + square + " pixels and a label:"
                        + " give --labels first or --labels last, or --labels none if all are values");
            });
        }
    }

    /** Refuses a claimed size before anything is allocated for it. */
    int requireNeurons(double neurons) {
        if (neurons < 1 || neurons > Patterns.MAX_NEURONS) {
            throw bad("claims patterns of " + (long) neurons + " values: give 1 to " + Patterns.MAX_NEURONS);
        }
        return (int) neurons;
    }

    BadInputException bad(String problem) {
        return new BadInputException(file + " " + problem);
    }
}
