package sigmapi.io;

import java.nio.file.Path;
import java.util.Locale;

/** Where the labels of patterns are. */
public sealed interface Labels {
    /** A column of a table or of a 2-dimensional array. */
    enum Column implements Labels {
        /** Every column is a neuron, even one that looks like labels. */
        NONE,
        FIRST,
        LAST
    }

    /** A file with a label for each pattern: text with one a line, IDX or .npy. */
    record InFile(Path path) implements Labels {}

    /** From {@code first}, {@code last}, {@code none} or a path. */
    static Labels parse(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "none" -> Column.NONE;
            case "first" -> Column.FIRST;
            case "last" -> Column.LAST;
            default -> new InFile(Path.of(text));
        };
    }
}
