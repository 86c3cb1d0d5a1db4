package sigmapi.io;

/**
 * What a line at the top of a table is made of, which tells headings from the first pattern.
 *
 * @param indent the empty cells before the first one
 * @param values the cells that are numbers, or stand for one
 * @param words the other cells
 * @param counting whether the cells are column numbers, as in 0, 1, 2, perhaps beside the name of a label column
 * @param decimalComma whether something other than commas separates the cells, so that a comma is a decimal mark
 */
record RowShape(int indent, int values, int words, boolean startsWithValue, boolean counting, boolean decimalComma) {
    static RowShape of(Lines lines, Cells cells) {
        RowShape shape = of(lines, cells, false);
        return separatesWithoutCommas(lines, cells) ? of(lines, cells, true) : shape;
    }

    private static RowShape of(Lines lines, Cells cells, boolean decimalComma) {
        cells.rewind(decimalComma);
        if (!cells.next()) {
            return new RowShape(0, 0, 0, false, false, decimalComma);
        }
        int indent = cells.separators();
        float first = Spelling.value(lines.bytes(), cells);
        boolean startsWithBit = (lines.bytes()[cells.start()] | 1) == '1';
        int values = 0;
        int words = 0;
        float column = 0;
        boolean counting = true;
        do {
            float value = Spelling.value(lines.bytes(), cells);
            if (value == Spelling.WORD && !Spelling.isBitString(lines.bytes(), cells)) {
                words++;
            } else {
                column = values++ == 0 && value == 1 ? 1 : column;
                counting = counting && value == column++;
            }
        } while (cells.next());
        boolean startsWithValue = first == 0 || Math.abs(first) == 1 || (startsWithBit && values + words == 1);
        return new RowShape(indent, values, words, startsWithValue, counting && column > 2 && words < 2, decimalComma);
    }

    int cells() {
        return values + words;
    }

    /** Whether this is a title or a header. A pattern with a slip in it is neither. */
    boolean isHeading() {
        return counting || (words > 0 && words >= values && !startsWithValue);
    }

    /** Whether this could be a label and then a pattern. */
    boolean followsLabel() {
        return words == 1 && values > 0 && !counting;
    }

    /** Whether this heading could as well be a damaged pattern of that many neurons. */
    boolean resemblesPattern(int neurons) {
        return !counting && values >= words && cells() == neurons;
    }

    /** Whether this header leaves the first column of the row below unnamed, as pandas and R do for their index. */
    boolean leavesIndexUnnamed(RowShape row) {
        return indent == row.indent + 1 && row.values > 0;
    }

    /** Whether two neighbouring numbers have no comma between them. The words of a label do not count. */
    private static boolean separatesWithoutCommas(Lines lines, Cells cells) {
        int previous = -1;
        for (cells.rewind(false); cells.next(); ) {
            boolean number = Spelling.value(lines.bytes(), cells) != Spelling.WORD;
            if (number && previous >= 0 && !lines.text(previous, cells.start()).contains(",")) {
                return true;
            }
            previous = number ? cells.end() : -1;
        }
        return false;
    }
}
