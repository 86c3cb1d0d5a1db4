package sigmapi.io;

import java.io.IOException;
import java.util.Arrays;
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
    private int[] members = new int[8];

    SetsTable(Lines lines, int neurons) {
        this.lines = lines;
        this.cells = new Cells(lines);
        this.neurons = neurons;
    }

    ListedSets.Weighted read() throws IOException {
        ListedSets.Builder sets = new ListedSets.Builder(neurons);
        boolean empty = true;
        while (lines.next()) {
            cells.rewind(false);
            if (cells.next() && !(empty && isTitle())) {
                addSet(sets);
                empty = false;
            }
        }
        if (empty) {
            throw new BadInputException(lines.name() + " holds no sets: give one a line, as in 1 2 5");
        }
        try {
            return sets.build();
        } catch (BadInputException refusal) {
            throw new BadInputException(lines.name() + ": " + refusal.getMessage(), refusal);
        }
    }

    private boolean isTitle() {
        return TITLE.matcher(lines.text(cells.start(), lines.end())).matches()
                && RowShape.of(lines, cells).isHeading();
    }

    private void addSet(ListedSets.Builder sets) {
        int colon = lines.start();
        while (colon < lines.end() && lines.bytes()[colon] != ':') {
            colon++;
        }
        int size = 0;
        for (cells.rewind(lines.start(), colon, false); cells.next(); size++) {
            members = size < members.length ? members : Arrays.copyOf(members, 2 * size);
            members[size] = member();
        }
        boolean weighted = cells.start() == colon && colon < lines.end();
        double weight = weighted ? weight(colon + 1) : 0;
        try {
            sets.add(Arrays.copyOf(members, size), weight);
        } catch (BadInputException refusal) {
            throw lines.bad(String.valueOf(refusal.getMessage()));
        }
    }

    private int member() {
        double number = number();
        if (!(number >= 1 && number <= neurons && number == Math.rint(number))) {
            throw lines.bad("there is no neuron " + cells.quoted() + ": use 1 to " + neurons
                    + ", and put a colon before a weight, as in 1 2 5: -4");
        }
        return (int) number - 1;
    }

    private double weight(int from) {
        cells.rewind(from, lines.end(), true);
        if (!cells.next()) {
            throw lines.bad("the weight is missing: give one after the colon, or leave the colon out");
        }
        double weight = number();
        if (!Double.isFinite(weight) || THOUSANDS.matcher(cells.text()).matches()) {
            throw lines.bad("the weight is " + cells.quoted() + ": give a finite number, as in -4 or 0.25");
        }
        if (cells.next()) {
            throw lines.bad(cells.quoted() + " follows the weight: give one set a line, and start a remark with #");
        }
        return weight;
    }

    /** Nearly all cells are small whole numbers, which need no string. */
    private double number() {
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
