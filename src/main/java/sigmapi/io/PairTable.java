package sigmapi.io;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import sigmapi.model.BadInputException;
import sigmapi.model.Patterns;
import sigmapi.model.Problem;

/** Reads graphs and QUBOs. Both have a header with counts, and then two variables and a weight on each line. */
final class PairTable {
    private static final String GRAPH_HEADER = "the counts of vertices and edges, as in 800 1600";
    private static final String QUBO_HEADER = "p qubo 0 and the counts of variables, diagonal terms and couplers";
    private static final Pattern WORD = Pattern.compile("(?i)(?!nan$|inf)\\p{L}.*");

    private final Lines lines;
    private final Cells cells;
    private long headerLine;

    PairTable(Lines lines) {
        this.lines = lines;
        this.cells = new Cells(lines);
    }

    /** Vertices count from 1, and an edge without a weight weighs 1. Matrix Market names the vertices twice. */
    Problem graph() throws IOException {
        List<Double> counts = header("", GRAPH_HEADER);
        if (counts.size() == 3 && counts.get(0).equals(counts.get(1))) {
            counts.remove(0);
        }
        requireCounts(counts, 2, GRAPH_HEADER);
        int vertices = counts.get(0).intValue();
        Problem.Builder graph = new Problem.Builder(Problem.Kind.MAX_CUT, vertices);
        long edges = 0;
        int width = 0;
        for (; nextRow(edges == 0); edges++) {
            int one = variable("vertex", 1, vertices);
            int other = nextCell("second vertex").variable("vertex", 1, vertices);
            width = edges == 0 ? RowShape.of(lines, new Cells(lines)).cells() : width;
            double weight = width > 2 ? nextCell("weight").weight() : 1;
            requireEnd();
            if (one != other) {
                add(graph, weight, one, other);
            }
        }
        requireCount("edges", counts.get(1), edges);
        return graph.build();
    }

    /** Variables count from 0. */
    Problem qubo() throws IOException {
        List<Double> counts = header("p", QUBO_HEADER);
        requireCounts(counts, 3, QUBO_HEADER);
        int variables = counts.get(0).intValue();
        Problem.Builder qubo = new Problem.Builder(Problem.Kind.QUBO, variables);
        long diagonal = 0;
        long terms = 0;
        for (; nextRow(terms == 0); terms++) {
            int one = variable("variable", 0, variables);
            int other = nextCell("second variable").variable("variable", 0, variables);
            double weight = nextCell("weight").weight();
            requireEnd();
            diagonal += one == other ? 1 : 0;
            add(qubo, weight, one == other ? new int[] {one} : new int[] {one, other});
        }
        requireCount("diagonal terms", counts.get(1), diagonal);
        requireCount("couplers", counts.get(2), terms - diagonal);
        return qubo.build();
    }

    /** The numbers of the first line that is no title. A keyword is followed by a format and a topology. */
    private List<Double> header(String keyword, String expected) throws IOException {
        while (nextRow(false)) {
            boolean named = cells.text().equalsIgnoreCase(keyword) && cells.next() && cells.next();
            if (named || !isWord()) {
                if (!named && !keyword.isEmpty()) {
                    throw lines.bad("the header is missing: start with " + expected);
                }
                List<Double> counts = new ArrayList<>();
                for (boolean more = !named || cells.next(); more; more = cells.next()) {
                    counts.add(cells.number());
                }
                headerLine = lines.number();
                return counts;
            }
        }
        throw new BadInputException(lines.name() + " has no header: start with " + expected);
    }

    private void requireCounts(List<Double> counts, int wanted, String expected) {
        if (counts.size() != wanted || !counts.stream().allMatch(count -> count >= 0 && count == Math.rint(count))) {
            throw lines.bad("this is no header: start with " + expected);
        }
        if (counts.get(0) < 1 || counts.get(0) > Patterns.MAX_NEURONS) {
            throw lines.bad(
                    "the header's first count is " + counts.get(0).longValue() + ": give 1 to " + Patterns.MAX_NEURONS);
        }
    }

    private void requireCount(String things, double promised, long found) {
        if (promised != (double) found) {
            throw new BadInputException(lines.name() + ", line " + headerLine + ": the header counts " + (long) promised
                    + " " + things + ", but the file has " + found + ": correct the header, or copy the file again");
        }
    }

    /** Moves to the first cell of the next line that is no comment, which starts with c in these formats. */
    private boolean nextRow(boolean skipTitles) throws IOException {
        while (lines.next()) {
            cells.rewind(hasComma() && RowShape.of(lines, cells).decimalComma());
            if (cells.next() && !isComment() && !(skipTitles && isWord())) {
                return true;
            }
        }
        return false;
    }

    private boolean hasComma() {
        return lines.text(lines.start(), lines.end()).indexOf(',') >= 0;
    }

    private boolean isComment() {
        byte first = lines.bytes()[cells.start()];
        return first == 'c' || first == 'C';
    }

    private boolean isWord() {
        return WORD.matcher(cells.text()).matches();
    }

    private PairTable nextCell(String name) {
        if (!cells.next() || cells.separators() > 1) {
            throw lines.bad("the " + name + " is missing: give two numbers and a weight, as in 1 2 -1");
        }
        return this;
    }

    private int variable(String name, int first, int count) {
        double place = SetsTable.number(lines, cells) - first;
        if (!(place >= 0 && place < count && place == Math.rint(place))) {
            throw lines.bad("there is no " + name + " " + cells.quoted() + ": use " + first + " to "
                    + (first + count - 1) + ", or correct the header on line " + headerLine);
        }
        return (int) place;
    }

    private double weight() {
        return SetsTable.weight(lines, cells);
    }

    private void requireEnd() {
        if (cells.next()) {
            throw lines.bad(cells.quoted() + " is one value too many: give each line the same two or three values");
        }
    }

    private void add(Problem.Builder problem, double weight, int... variables) {
        try {
            problem.add(variables, weight);
        } catch (BadInputException refusal) {
            throw lines.bad(String.valueOf(refusal.getMessage()));
        }
    }
}
