package sigmapi.io;

import java.util.Arrays;
import sigmapi.model.BadInputException;
import sigmapi.model.Patterns;

/** Splits the current line of a table into its index, label, values and remark. */
final class TableRow {
    private final Lines lines;
    private final Cells cells;
    private final RowShape layout;
    private final boolean indexed;
    private final boolean labelFirst;
    private final boolean labelLast;
    private float[] values = new float[64];
    private String label = "";

    /** @param layout that of the first pattern */
    TableRow(Lines lines, RowShape layout, boolean indexed, PatternReader options) {
        this.lines = lines;
        this.cells = new Cells(lines);
        this.layout = layout;
        this.indexed = indexed;
        this.labelFirst = options.labelsIn(Labels.Column.FIRST);
        this.labelLast = options.labelsIn(Labels.Column.LAST);
    }

    /** Reads the line and returns the number of its values, which is 0 for an empty line. */
    int read() {
        cells.rewind(layout.decimalComma());
        if (!cells.next()) {
            return 0;
        }
        if (cells.separators() != layout.indent()) {
            throw lines.bad("this pattern starts in another column than the first one: fill or remove the empty cells");
        }
        if ((indexed && !cells.next()) || (labelFirst && !readFirstLabel())) {
            throw emptyCell(0);
        }
        return isBitString() ? readBitString() : readCells();
    }

    float[] values() {
        return values;
    }

    String label() {
        return label;
    }

    /** The comment after the values, without its mark. */
    String remark() {
        return cells.start() == lines.end()
                ? ""
                : lines.text(cells.start(), lines.end())
                        .replaceFirst("^(#|//)", "")
                        .strip();
    }

    /** A refusal of the current cell, which stands at this place among the values. */
    static BadInputException stray(Lines lines, Cells cells, int place) {
        String problem = "value " + (place + 1) + " is " + cells.quoted() + ": ";
        boolean word = Spelling.value(lines.bytes(), cells) == Spelling.WORD;
        String column = place == 0 ? "first" : "last";
        boolean outer = place == 0 || !cells.next();
        return lines.bad(problem + "use numbers, start a remark with #"
                + (word && outer ? ", or give --labels " + column + " if this column holds labels" : ""));
    }

    /** Reads up to the first value, and says whether there is one. */
    private boolean readFirstLabel() {
        int start = cells.start();
        int end = cells.end();
        boolean more = cells.next();
        for (; more && cells.separators() == 0 && continuesLabel(end); more = cells.next()) {
            end = cells.end();
        }
        label = Spelling.label(lines.text(start, end));
        return more;
    }

    /** A label goes on over a space if a word follows, or if commas separate the columns. */
    private boolean continuesLabel(int gap) {
        return lines.bytes()[gap] == ' '
                && !Spelling.isBitString(lines.bytes(), cells)
                && (Spelling.value(lines.bytes(), cells) == Spelling.WORD
                        || (!layout.decimalComma() && layout.values() > 1));
    }

    /** Whether the current cell is an unbroken pattern, and no grey value such as 110. */
    private boolean isBitString() {
        if (!Spelling.isBitString(lines.bytes(), cells)) {
            return false;
        }
        Cells rest = new Cells(lines);
        rest.rewind(cells.end(), lines.end(), layout.decimalComma());
        if (!rest.next()) {
            return !labelLast;
        }
        return labelLast && (Spelling.value(lines.bytes(), rest) == Spelling.WORD || !rest.next());
    }

    private int readBitString() {
        byte[] bytes = lines.bytes();
        int start = cells.start();
        int length = cells.end() - start;
        reserve(length);
        for (int j = 0; j < length; j++) {
            values[j] = bytes[start + j] == '?' ? Spelling.UNKNOWN : bytes[start + j] - '0';
        }
        if (cells.next()) {
            readLastLabel(length);
        }
        return length;
    }

    private int readCells() {
        byte[] bytes = lines.bytes();
        int length = 0;
        int start;
        int end;
        do {
            if (cells.separators() > 1 && (length > 0 || indexed || labelFirst)) {
                throw emptyCell(length);
            }
            float value = Spelling.value(bytes, cells);
            if (Float.isInfinite(value)) {
                readLastLabel(length);
                return length;
            }
            reserve(length + 1);
            values[length] = value;
            length = cells.readDigits(values, length + 1);
            start = cells.start();
            end = cells.end();
        } while (cells.next());
        if (labelLast && length == 1) {
            throw lines.bad("there is a label but no value: check --labels");
        }
        label = labelLast ? Spelling.label(lines.text(start, end)) : label;
        return labelLast ? length - 1 : length;
    }

    /** Takes the rest of the line for a label, if one may stand there. */
    private void readLastLabel(int place) {
        int start = cells.start();
        int end = cells.end();
        boolean fits = labelLast && place > 0;
        while (fits && cells.next()) {
            fits = cells.separators() == 0 && lines.bytes()[end] == ' ';
            end = cells.end();
        }
        if (!fits) {
            cells.rewind(start, lines.end(), layout.decimalComma());
            cells.next();
            throw stray(lines, cells, place);
        }
        label = Spelling.label(lines.text(start, end));
    }

    private void reserve(int length) {
        if (length > values.length) {
            if (length > Patterns.MAX_NEURONS) {
                throw lines.bad(
                        "this pattern passes the limit of " + Patterns.MAX_NEURONS + " values: give one a line");
            }
            values = Arrays.copyOf(values, Math.min(Patterns.MAX_NEURONS, 2 * length));
        }
    }

    private BadInputException emptyCell(int place) {
        return lines.bad("value " + (place + 1) + " is missing: fill or remove the empty cell");
    }
}
