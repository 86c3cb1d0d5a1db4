package sigmapi.io;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sigmapi.model.BadInputException;
import sigmapi.model.Shape;

/** Typed art: grids between blank lines, each perhaps below its name, and all perhaps below a count line. */
final class ArtFile {
    private static final Pattern COUNTS =
            Pattern.compile("\\W*+(\\d{1,9})[\\s,;x\"]++(\\d{1,9})(?:[\\s,;\"]++(\\d{1,9}))?\\W*+");
    private static final Pattern NAME_MARKS = Pattern.compile("^(#|//|%)\\s*|:$");

    /** A line that is not blank. */
    private record Line(long number, String text, String cells) {}

    private final Lines lines;
    private final ArtStyle style;
    private final Sheet sheet;
    private final List<Line> grid = new ArrayList<>();
    private Optional<Line> above = Optional.empty();
    private Optional<Matcher> counts = Optional.empty();
    private long pixels;
    private boolean paperSeen;

    ArtFile(Lines lines, ArtStyle style, Sheet sheet) {
        this.lines = lines;
        this.style = style;
        this.sheet = sheet;
    }

    static void write(PatternData data, Shape shape, OutputStream out) throws IOException {
        TextSink.write(out, text -> {
            for (int p = 0; p < data.patterns().count(); p++) {
                text.put(p > 0 ? "\n" : "");
                data.appearance().name(p).ifPresent(name -> text.put("// " + Cells.printable(name) + "\n"));
                for (int j = 0; j < shape.pixels(); j++) {
                    char known = data.patterns().get(p, j) > 0 ? '#' : '.';
                    text.put(data.isKnown(p, j) ? known : '?');
                    if ((j + 1) % shape.width() == 0) {
                        text.put('\n');
                    }
                }
            }
        });
    }

    Sheet read() throws IOException {
        while (lines.next()) {
            String text = lines.text(lines.start(), lines.end()).strip();
            Line line = new Line(lines.number(), text, style.cells(text));
            if (style.isRow(line.cells())) {
                addRow(line);
            } else if (line.cells().isEmpty()) {
                endGrid();
            } else {
                addText(line);
            }
        }
        endGrid();
        checkWhole();
        return sheet;
    }

    private void addRow(Line row) {
        int width = row.cells().length();
        if (grid.size() == 1 && grid.get(0).text().matches("# \\S") && width > 2) {
            above = Optional.of(grid.remove(0));
        }
        if (grid.isEmpty()) {
            pixels = 0;
            above.ifPresent(line -> requireNoSlip(line, width));
        } else if (width != grid.get(0).cells().length()) {
            throw lines.bad("this row has " + width + " cells, but the one on line "
                    + grid.get(0).number() + " has " + grid.get(0).cells().length()
                    + ": fill every row to one length, with . for paper");
        }
        pixels += width;
        sheet.requireNeurons((double) pixels);
        grid.add(row);
    }

    private void addText(Line line) {
        if (!grid.isEmpty()) {
            requireNoSlip(line, grid.get(0).cells().length());
        }
        endGrid();
        Matcher numbers = COUNTS.matcher(line.text());
        if (sheet.count() == 0 && counts.isEmpty() && numbers.matches()) {
            counts = Optional.of(numbers);
            above = Optional.empty();
        } else {
            above = Optional.of(line);
        }
    }

    /** A row with a wrong key in it must not pass for a name. */
    private void requireNoSlip(Line line, int width) {
        long strangers = style.strangers(line.cells());
        boolean remark = line.text().startsWith("//") || line.text().startsWith("# ");
        if (!remark && line.cells().length() == width && strangers > 0 && 2 * strangers < width) {
            int key = line.cells()
                    .chars()
                    .filter(c -> !style.knows(c))
                    .findFirst()
                    .orElseThrow();
            throw bad(
                    line, "\"" + Cells.printable(Character.toString(key)) + "\" is neither ink nor paper: use # and .");
        }
    }

    private void endGrid() {
        if (grid.isEmpty()) {
            return;
        }
        Line first = grid.get(0);
        if (grid.size() == 1 && first.text().startsWith("# ")) {
            above = Optional.of(grid.remove(0));
            return;
        }
        Shape shape = new Shape(first.cells().length(), grid.size());
        if (shape.height() == 1 || !sheet.shape.orElse(shape).equals(shape)) {
            throw bad(
                    first,
                    "this grid is " + shape
                            + sheet.shape
                                    .map(earlier -> ", but the first is " + earlier)
                                    .orElse("")
                            + ": give grids of one size, of two rows or more, with blank lines only between them");
        }
        sheet.shape = Optional.of(shape);
        float[] values = new float[shape.pixels()];
        for (int j = 0; j < values.length; j++) {
            values[j] = style.value(grid.get(j / shape.width()).cells().charAt(j % shape.width()));
            paperSeen |= values[j] != 1;
        }
        sheet.add(values, values.length, "line", first.number());
        above.ifPresent(line -> sheet.name(NAME_MARKS.matcher(line.text()).replaceAll("")));
        above = Optional.empty();
        grid.clear();
    }

    private void checkWhole() {
        Shape shape = sheet.shape.orElseThrow(() -> sheet.bad("holds no grids: type them in # and ."));
        if (!paperSeen) {
            throw sheet.bad("is all ink, as spaces only separate cells: use . for paper");
        }
        counts.ifPresent(claim -> checkCounts(claim, shape));
        List<String> names = sheet.hasNames() ? sheet.names() : List.of();
        if (names.size() > 1 && names.stream().skip(1).allMatch(String::isEmpty)) {
            // One line above the first of several grids is a title or a count.
            String title = names.get(0);
            if (title.matches("\\d{1,9}") && Integer.parseInt(title) != sheet.count()) {
                throw sheet.bad("says that it has " + title + " grids, but has " + sheet.count() + ": correct it");
            }
            names.clear();
        }
    }

    /** The two sides may come in either order, as the grids show which is which. */
    private void checkCounts(Matcher claim, Shape shape) {
        List<Integer> sides = List.of(Integer.valueOf(claim.group(1)), Integer.valueOf(claim.group(2)));
        boolean fits = sides.equals(List.of(shape.height(), shape.width()))
                || sides.equals(List.of(shape.width(), shape.height()));
        if (!fits || (claim.group(3) != null && Integer.parseInt(claim.group(3)) != sheet.count())) {
            throw sheet.bad("has the count line \"" + Cells.printable(claim.group()) + "\", but holds " + shape.height()
                    + " rows and " + shape.width() + " columns in each of " + sheet.count()
                    + " grids: correct or remove the line");
        }
    }

    private BadInputException bad(Line line, String problem) {
        return new BadInputException(sheet.file + ", line " + line.number() + ": " + problem);
    }
}
