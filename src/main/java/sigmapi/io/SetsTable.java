package sigmapi.io;

import java.io.IOException;
import java.util.Optional;
import java.util.function.ObjDoubleConsumer;
import java.util.regex.Pattern;
import sigmapi.model.BadInputException;
import sigmapi.model.ListedSets;

/** Reads the lines of a {@link SetsFile}. */
final class SetsTable {
    private static final int PLAIN_DIGITS = 15;
    private static final Pattern TITLE = Pattern.compile("[\\s\"']*+\\p{L}{2}.*");
    private static final Pattern THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2},\\d{3}");

    private final Lines lines;
    private final Cells cells;
    private final int neurons;

    SetsTable(Lines lines, int neurons) {
        this.lines = lines;
        this.cells = new Cells(lines);
        this.neurons = neurons;
    }

    ListedSets.Weighted read() throws IOException {
        ListedSets.Builder sets = new ListedSets.Builder(neurons);
        if (!forEach(sets::add, Optional.empty())) {
            throw new BadInputException(lines.name() + " holds no sets: give one a line, as in 1 2 5");
        }
        try {
            return sets.build();
        } catch (BadInputException refusal) {
            throw new BadInputException(lines.name() + ": " + refusal.getMessage(), refusal);
        }
    }

    /**
     * Passes on the set of each remaining line, and says whether there was any.
     *
     * @param unweighted the refusal of a line without a weight. Where absent, that weight is 0.
     */
    boolean forEach(ObjDoubleConsumer<int[]> sets, Optional<String> unweighted) throws IOException {
        boolean any = false;
        while (lines.next()) {
            cells.rewind(false);
            if (cells.next() && (any || !isTitle())) {
                addSet(sets, unweighted);
                any = true;
            }
        }
        return any;
    }

    private boolean isTitle() {
        return TITLE.matcher(lines.text(cells.start(), lines.end())).matches()
                && RowShape.of(lines, cells).isHeading();
    }

    private int colon() {
        int colon = lines.start();
        while (colon < lines.end() && lines.bytes()[colon] != ':') {
            colon++;
        }
        return colon;
    }

    private void addSet(ObjDoubleConsumer<int[]> sets, Optional<String> unweighted) {
        int colon = colon();
        int size = 0;
        for (cells.rewind(lines.start(), colon, false); cells.next(); ) {
            size++;
        }
        boolean weighted = cells.start() == colon && colon < lines.end();
        if (!weighted && unweighted.isPresent()) {
            throw lines.bad(unweighted.get());
        }
        int[] members = new int[size];
        cells.rewind(lines.start(), colon, false);
        for (int k = 0; cells.next(); k++) {
            members[k] = member();
        }
        double weight = weighted ? weight(colon + 1) : 0;
        try {
            sets.accept(members, weight);
        } catch (BadInputException refusal) {
            throw lines.bad(String.valueOf(refusal.getMessage()));
        }
    }

    private int member() {
        double number = number(lines, cells);
        if (!(number >= 1 && number <= neurons && number == Math.rint(number))) {
            throw lines.bad("there is no neuron " + cells.quoted() + ": use 1 to " + neurons
                    + ", and put a colon before a weight, as in 1 2 5: -4");
        }
        return (int) number - 1;
    }

    /** The present cell as a weight. 1,234 could mean two things, so it is refused. */
    static double weight(Lines lines, Cells cells) {
        double weight = number(lines, cells);
        if (!Double.isFinite(weight) || THOUSANDS.matcher(cells.text()).matches()) {
            throw lines.bad("the weight is " + cells.quoted() + ": give a finite number, as in -4 or 0.25");
        }
        return weight;
    }

    private double weight(int from) {
        cells.rewind(from, lines.end(), true);
        if (!cells.next()) {
            throw lines.bad("the weight is missing: give one after the colon, or leave the colon out");
        }
        double weight = weight(lines, cells);
        if (cells.next()) {
            throw lines.bad(cells.quoted() + " follows the weight: give one set a line, and start a remark with #");
        }
        return weight;
    }

    /** Nearly all cells are small whole numbers, which need no string. */
    static double number(Lines lines, Cells cells) {
        byte[] bytes = lines.bytes();
        boolean negative = bytes[cells.start()] == '-';
        int first = cells.start() + (negative ? 1 : 0);
        int at = first;
        long whole = 0;
        for (; at < cells.end() && at - first < PLAIN_DIGITS && bytes[at] >= '0' && bytes[at] <= '9'; at++) {
            whole = 10 * whole + bytes[at] - '0';
        }
        if (at == first || at < cells.end()) {
            return cells.number();
        }
        return negative ? -whole : whole;
    }
}
