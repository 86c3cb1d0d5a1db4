package sigmapi.io;

/**
 * What a line at the top of a table is made of, which tells headings from the first pattern.
 *
 * @param indent the empty cells before the first one
 * @param values the cells that are 1, -1 or 0
 * @param words the cells that are no numbers
 * @param counting whether the cells are column numbers, as in 0, 1, 2
 * @param decimalComma whether something other than commas separates the cells, so that a comma is a decimal mark
 */
record RowShape(
        int indent, int cells, int values, int words, boolean startsWithValue, boolean counting, boolean decimalComma) {

    static RowShape of(Lines lines, Cells cells) {
        RowShape shape = of(lines, cells, false);
        return shape.words == 0 && separatesWithoutCommas(lines, cells) ? of(lines, cells, true) : shape;
    }

    private static RowShape of(Lines lines, Cells cells, boolean decimalComma) {
        int indent = 0;
        int count = 0;
        int values = 0;
        int words = 0;
        int first = Spelling.WORD;
        boolean counting = true;
        boolean startsWithBit = false;
        for (cells.rewind(decimalComma); cells.next(); count++) {
            int value = Spelling.value(lines.bytes(), cells);
            if (count == 0) {
                indent = cells.separators();
                first = value;
                startsWithBit = (lines.bytes()[cells.start()] | 1) == '1';
            }
            values += value < Spelling.OTHER_NUMBER ? 1 : 0;
            words += value == Spelling.WORD ? 1 : 0;
            counting = counting && cells.text().equals(String.valueOf(first + count));
        }
        boolean startsWithValue = first < Spelling.OTHER_NUMBER || (startsWithBit && count == 1);
        counting = counting && (first == 0 || first == 1) && values < count;
        return new RowShape(indent, count, values, words, startsWithValue, counting, decimalComma);
    }

    /** Whether this is a title or a header. A pattern with a slip in it is neither. */
    boolean isHeading() {
        return counting || (words > 0 && words >= values && !startsWithValue);
    }

    /** Whether this heading could as well be a damaged pattern of that many neurons. */
    boolean resemblesPattern(int neurons) {
        return !counting && values > 0 && cells == neurons;
    }

    /** Whether this header leaves the first column of the row below unnamed, as pandas and R do for their index. */
    boolean leavesIndexUnnamed(RowShape row) {
        return indent == row.indent + 1 && cells + 1 == row.cells;
    }

    private static boolean separatesWithoutCommas(Lines lines, Cells cells) {
        cells.rewind(false);
        cells.next();
        for (int previous = cells.end(); cells.next(); previous = cells.end()) {
            if (!lines.text(previous, cells.start()).contains(",")) {
                return true;
            }
        }
        return false;
    }
}
