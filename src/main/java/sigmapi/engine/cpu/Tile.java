package sigmapi.engine.cpu;

import java.util.Arrays;
import sigmapi.model.Binomials;
import sigmapi.model.Width;

/**
 * The weights of the complete sets whose stems lie in one stretch. A set is its highest neuron and a stem, and in
 * colexicographic order the row of neuron i is the first C(i, size − 1) stems. So rows grow longer, and low neurons
 * have none.
 */
final class Tile {
    /** Long enough for the JIT's vector loops to pay, short enough that what the stems need stays in cache. */
    static final int STEMS = 2048;

    private final int[] firstStem;
    private final long firstRank;
    private final long[] wholeRows;
    private Rows rows;

    /** {@code wholeRows} has the length of each neuron's row over all tiles. */
    Tile(int size, long firstRank, long[] wholeRows, Width width) {
        this.firstStem = Binomials.unrank(firstRank, size - 1, wholeRows.length);
        this.firstRank = firstRank;
        this.wholeRows = wholeRows;
        this.rows = blank(width);
    }

    /** The lowest neuron that has a row here. */
    int firstRow() {
        return firstStem[firstStem.length - 1] + 1;
    }

    /** The weights in the row of a neuron from {@link #firstRow} on. */
    int length(int neuron) {
        return (int) Math.min(STEMS, wholeRows[neuron] - firstRank);
    }

    Rows rows() {
        return rows;
    }

    void widen(Width width) {
        Rows wider = blank(width);
        double[] row = new double[STEMS];
        for (int i = firstRow(); i < wholeRows.length; i++) {
            rows.read(i, 0, length(i), row, 0);
            wider.write(i, 0, length(i), row, 0);
        }
        rows = wider;
    }

    /** A pass over the rows of the neurons from {@code from} up to {@code to}. */
    Pass.Chore chore(int from, int to) {
        return (pass, shares) -> {
            Stems stems = Stems.ofThisThread(firstStem, length(to - 1));
            if (pass.update != null) {
                stems.prepare(pass.update);
            }
            stems.multiply(pass.y);
            rows.pass(from, to, pass, stems, shares);
            return stems.scatter(shares);
        };
    }

    /** Adds the terms of the sets that hold neuron j to the shares: j's own row, and the columns whose stem holds j. */
    void shareSetsOf(int j, double[] y, double[] shares) {
        Stems stems = Stems.ofThisThread(firstStem, length(y.length - 1));
        int[] holding = stems.holding(j);
        if (holding.length == 0 && j < firstRow()) {
            return;
        }
        stems.multiply(y);
        double[] columns = stems.columns;
        int ownLength = j < firstRow() ? 0 : length(j);
        Arrays.fill(columns, ownLength, stems.count(), 0);
        if (ownLength > 0) {
            rows.read(j, 0, ownLength, columns, 0);
        }
        int reached = 0;
        for (int i = Math.max(j + 1, firstRow()); holding.length > 0 && i < y.length; i++) {
            while (reached < holding.length && holding[reached] < length(i)) {
                reached++;
            }
            shares[i] += y[i] * rows.gather(i, y[i], holding, reached, stems);
        }
        Vectors.multiply(columns, stems.products, stems.count());
        stems.scatter(shares);
    }

    private Rows blank(Width width) {
        int neurons = wholeRows.length;
        return width == Width.FLOAT64 ? new RealRows(this, neurons) : new PackedRows(this, neurons, width);
    }
}
