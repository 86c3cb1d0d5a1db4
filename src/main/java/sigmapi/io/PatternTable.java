package sigmapi.io;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sigmapi.model.BadInputException;
import sigmapi.model.Shape;

/** Finds the patterns in a table of text: any headings, and then a pattern a line. */
final class PatternTable {
    private static final int MAX_HEADINGS = 100;
    private static final Pattern SHAPE = Pattern.compile("(?i)#\\s*shape:?\\s*([1-9]\\d{0,3})x([1-9]\\d{0,3})\\W*");

    /** A line above the patterns, and what to say should it turn out to be no heading. */
    private record Heading(RowShape shape, BadInputException refusal, String first, String last) {}

    private final Lines lines;
    private final Cells cells;
    private final Sheet sheet;
    private final List<Heading> headings = new ArrayList<>();
    private final Blocks blocks = new Blocks();
    private String claimedShape = "";

    private PatternTable(Lines lines, Sheet sheet) {
        this.lines = lines;
        this.cells = new Cells(lines);
        this.sheet = sheet;
    }

    static Sheet read(Lines lines, Sheet sheet) throws IOException {
        new PatternTable(lines, sheet).read();
        return sheet;
    }

    private void read() throws IOException {
        TableRow row = skipHeadings();
        long firstLine = lines.number();
        int neurons = row.read();
        checkHeadings(neurons);
        add(row, neurons);
        while (lines.next()) {
            int length = row.read();
            if (length == neurons) {
                add(row, neurons);
            } else if (length > 0) {
                throw lines.bad("this pattern has " + length + (length == 1 ? " value" : " values")
                        + ", but the one on line " + firstLine + " has " + neurons
                        + ": give every pattern the same length, on one line");
            }
        }
        requireNoGrids(neurons);
        Matcher shape = SHAPE.matcher(claimedShape);
        if (shape.matches() && Integer.parseInt(shape.group(1)) * Integer.parseInt(shape.group(2)) == neurons) {
            sheet.shape = Optional.of(Shape.parse(shape.group(1) + "x" + shape.group(2)));
        }
    }

    /** Refuses rows in equal blocks that could be pictures, typed in digits. */
    private void requireNoGrids(int neurons) {
        int height = blocks.commonHeight();
        boolean pictures = height > 2 && neurons > 2 && neurons <= 3 * height && height <= 3 * neurons;
        if (pictures && sheet.options.format.isEmpty() && !sheet.levels().isGrey()) {
            throw sheet.bad("has blocks of " + height + " rows, which could be " + neurons + "x" + height
                    + " pictures: give --format art if they are, or --format table if each row is a pattern");
        }
    }

    private void add(TableRow row, int neurons) {
        blocks.add(lines.number());
        sheet.add(row.values(), neurons, "line", lines.number());
        if (sheet.options.hasLabelColumn()) {
            sheet.labels.add(row.label());
        }
        String remark = row.remark();
        if (!remark.isEmpty()) {
            sheet.name(remark);
        }
    }

    /** Stops on the first pattern, and takes the table's layout from it. */
    private TableRow skipHeadings() throws IOException {
        while (headings.size() <= MAX_HEADINGS && lines.next()) {
            RowShape shape = RowShape.of(lines, cells);
            boolean indexed = !headings.isEmpty() && header().shape().leavesIndexUnnamed(shape);
            boolean labelled = sheet.options.labelsIn(Labels.Column.FIRST) && shape.followsLabel();
            if (shape.isHeading() && !indexed && !labelled) {
                headings.add(heading(shape));
            } else if (shape.cells() > 0) {
                return new TableRow(lines, shape, indexed, sheet.options);
            } else if (SHAPE.matcher(lines.text(lines.start(), lines.end())).matches()) {
                claimedShape = lines.text(lines.start(), lines.end());
            }
        }
        throw headings.isEmpty()
                ? sheet.bad("holds no patterns: give one a line, as in 1 -1 1")
                : headings.get(0).refusal();
    }

    private Heading heading(RowShape shape) {
        cells.rewind(shape.decimalComma());
        cells.next();
        String first = cells.text();
        String last = first;
        while (cells.next()) {
            last = cells.text();
        }
        int place = 0;
        for (cells.rewind(shape.decimalComma()); cells.next(); place++) {
            if (Float.isInfinite(Spelling.value(lines.bytes(), cells))) {
                return new Heading(shape, TableRow.stray(lines, cells, place), first, last);
            }
        }
        return new Heading(shape, lines.bad("these are column numbers: put the patterns below them"), first, last);
    }

    private void checkHeadings(int neurons) {
        for (Heading heading : headings) {
            if (heading.shape().resemblesPattern(neurons + (sheet.options.hasLabelColumn() ? 1 : 0))) {
                throw heading.refusal();
            }
        }
        if (sheet.options.labels.isEmpty()
                && !headings.isEmpty()
                && header().shape().cells() == neurons) {
            requireNoLabels("first", header().first());
            requireNoLabels("last", header().last());
        }
    }

    private void requireNoLabels(String column, String name) {
        if (name.length() > 1 && LabelFile.isHeader(name)) {
            throw sheet.bad("calls its " + column + " column \"" + name + "\": give --labels " + column
                    + ", or --labels none if it holds values");
        }
    }

    private Heading header() {
        return headings.get(headings.size() - 1);
    }
}
