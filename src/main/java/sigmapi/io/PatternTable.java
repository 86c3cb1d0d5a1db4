package sigmapi.io;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import sigmapi.model.BadInputException;
import sigmapi.model.Patterns;

/** Finds the patterns in a table of text: any headings, and then a pattern a line. */
final class PatternTable {
    private static final int MAX_HEADINGS = 100;

    /** A line above the patterns, and what to say should it turn out to be no heading. */
    private record Heading(RowShape shape, BadInputException refusal) {}

    private final Lines lines;
    private final Cells cells;
    private boolean decimalComma;
    private boolean indexColumn;
    private int indent;
    private long[] row = new long[1];
    private long firstZeroLine;
    private long firstMinusLine;

    private PatternTable(Lines lines) {
        this.lines = lines;
        this.cells = new Cells(lines);
    }

    static Patterns read(Lines lines) throws IOException {
        return new PatternTable(lines).patterns();
    }

    private Patterns patterns() throws IOException {
        List<Heading> headings = skipHeadings();
        long firstLine = lines.number();
        int neurons = readRow();
        for (Heading heading : headings) {
            if (heading.shape().resemblesPattern(neurons)) {
                throw heading.refusal();
            }
        }
        Patterns.Builder patterns = new Patterns.Builder(neurons).addPacked(row, 0);
        while (lines.next()) {
            int length = readRow();
            if (length == neurons) {
                patterns.addPacked(row, 0);
            } else if (length > 0) {
                throw lines.bad("this pattern has " + length + (length == 1 ? " value" : " values")
                        + ", but the one on line " + firstLine + " has " + neurons
                        + ": give every pattern the same length, on one line");
            }
        }
        return patterns.build();
    }

    /** Stops on the first pattern, and takes the table's layout from it. */
    private List<Heading> skipHeadings() throws IOException {
        List<Heading> headings = new ArrayList<>();
        while (headings.size() <= MAX_HEADINGS && lines.next()) {
            RowShape shape = RowShape.of(lines, cells);
            indexColumn = !headings.isEmpty()
                    && headings.get(headings.size() - 1).shape().leavesIndexUnnamed(shape);
            if (shape.isHeading() && !indexColumn) {
                cells.rewind(shape.decimalComma());
                headings.add(new Heading(shape, firstStrayCell()));
            } else if (shape.cells() > 0) {
                decimalComma = shape.decimalComma();
                indent = shape.indent();
                return headings;
            }
        }
        throw headings.isEmpty()
                ? new BadInputException(lines.name() + " holds no patterns: give one a line, as in 1 -1 1")
                : headings.get(0).refusal();
    }

    private BadInputException firstStrayCell() {
        int place = 0;
        while (cells.next() && Spelling.value(lines.bytes(), cells) < Spelling.OTHER_NUMBER) {
            place++;
        }
        return stray(place);
    }

    /** Packs the current line into {@link #row} and returns its length, which is 0 for an empty line. */
    private int readRow() {
        byte[] bytes = lines.bytes();
        cells.rewind(decimalComma);
        if (!cells.next()) {
            return 0;
        }
        if (cells.separators() != indent) {
            throw lines.bad("this pattern starts in another column than the first one: fill or remove the empty cells");
        }
        if (indexColumn && !cells.next()) {
            throw emptyCell(0);
        }
        Arrays.fill(row, 0);
        return Spelling.isBitString(bytes, cells) ? readBitString(bytes) : readCells(bytes);
    }

    private int readCells(byte[] bytes) {
        int length = 0;
        int seen = 0;
        do {
            int value = Spelling.value(bytes, cells);
            if (cells.separators() > 1 && (length > 0 || indexColumn)) {
                throw emptyCell(length);
            }
            if (value >= Spelling.OTHER_NUMBER) {
                throw stray(length);
            }
            seen |= 1 << (value + 1);
            put(length++, (value + 1) >> 1);
        } while (cells.next());
        requireOneAlphabet((seen & 1) != 0, (seen & 2) != 0);
        return length;
    }

    private int readBitString(byte[] bytes) {
        int start = cells.start();
        int length = cells.end() - start;
        if (cells.next()) {
            cells.rewind(start, start + length, decimalComma);
            throw firstStrayCell();
        }
        for (int j = 0; j < length; j++) {
            put(j, bytes[start + j] - '0');
        }
        return length;
    }

    private void put(int neuron, int bit) {
        if (neuron >>> 6 == row.length) {
            if (neuron >= Patterns.MAX_NEURONS) {
                throw lines.bad(
                        "this pattern passes the limit of " + Patterns.MAX_NEURONS + " values: give one a line");
            }
            row = Arrays.copyOf(row, 2 * row.length);
        }
        row[neuron >>> 6] |= (long) bit << neuron;
    }

    private void requireOneAlphabet(boolean minus, boolean zero) {
        firstMinusLine = minus && firstMinusLine == 0 ? lines.number() : firstMinusLine;
        firstZeroLine = zero && firstZeroLine == 0 ? lines.number() : firstZeroLine;
        if (firstMinusLine > 0 && firstZeroLine > 0) {
            throw lines.bad("the table has both -1 (line " + firstMinusLine + ") and 0 (line " + firstZeroLine
                    + "), so 0 could mean off or unknown: use 1 and -1, or 1 and 0");
        }
    }

    private BadInputException emptyCell(int place) {
        return lines.bad("value " + (place + 1) + " is missing: fill or remove the empty cell");
    }

    private BadInputException stray(int place) {
        return lines.bad("value " + (place + 1) + " is " + cells.quoted()
                + ": use 1 and -1, or 1 and 0, with no other columns, and start a remark with #");
    }
}
