package sigmapi.engine.cpu;

import java.util.Arrays;
import sigmapi.engine.PlainTerms;
import sigmapi.engine.PlainTerms.Term;

/**
 * A {@link Panel} as a state u of a plain network sees it.
 *
 * <p>It gives the <i>hold</i> u_j A_j. By {@link PlainTerms}, what a row adds to that is a part for all neurons, a part
 * for those that differ from u, and |C_j| times one of two numbers, for neurons that agree and that differ.
 */
final class PlainView {
    private static final int ROWS = Panel.ROWS;

    private final PlainTerms terms;
    private final long[] u;
    private final int[] distance;
    private final long[] h;

    private final long[] onPattern;
    /** For neurons that agree, row by row, and then for those that differ. */
    private final long[] onMagnitude;

    private final WholeSums patterns;
    private final WholeSums errorsAgreeing;
    private final WholeSums errorsDiffering;
    private long onState;
    private long onAll;
    private boolean errorsTabulated;
    private Panel panel;

    /** Shares the packed state u, and works in the scratch. */
    PlainView(PlainTerms terms, long[] u, Panel panel, Scratch scratch) {
        this.terms = terms;
        this.u = u;
        this.panel = panel;
        distance = scratch.distance;
        h = scratch.h;
        onPattern = scratch.onPattern;
        onMagnitude = scratch.onMagnitude;
        patterns = scratch.patterns;
        errorsAgreeing = scratch.errorsAgreeing;
        errorsDiffering = scratch.errorsDiffering;
    }

    /** The field of a neuron that has this hold in the packed state u. */
    static double field(long hold, long[] u, int neuron) {
        return (double) (hold * ((u[neuron >>> 6] >>> neuron & 1) * 2 - 1));
    }

    /** Counts the distances and the h = u · C of a panel's rows. */
    void measure(Panel seen) {
        begin(seen);
        count(0, u.length);
    }

    /** Starts on a panel, with no neuron counted. */
    void begin(Panel seen) {
        panel = seen;
        Arrays.fill(distance, 0);
        for (int row = 0; row < panel.rows.length; row++) {
            h[row] = panel.rows[row].total;
        }
    }

    /** Goes on from what another view has counted, of neurons in which their states agree. */
    void begin(PlainView other) {
        panel = other.panel;
        System.arraycopy(other.distance, 0, distance, 0, ROWS);
        System.arraycopy(other.h, 0, h, 0, ROWS);
    }

    /** Counts the neurons in some words of the state. */
    void count(int from, int to) {
        for (int w = from; w < to; w++) {
            countDiffering(panel.ones.byRow, w);
            for (Panel.Plane plane : panel.digits) {
                subtractDiffering(panel.ones.byRow, plane.byRow, w, plane.digit + 1);
            }
        }
    }

    private void countDiffering(long[] x, int w) {
        long word = u[w];
        for (int row = 0, at = w * ROWS; row < panel.rows.length; row++) {
            distance[row] += Long.bitCount(x[at + row] ^ word);
        }
    }

    private void subtractDiffering(long[] x, long[] errors, int w, int shift) {
        long word = u[w];
        for (int row = 0, at = w * ROWS; row < panel.rows.length; row++) {
            h[row] -= (long) Long.bitCount((x[at + row] ^ word) & errors[at + row]) << shift;
        }
    }

    /** Follows a flip of neuron j that u shows already. */
    void flipped(int j) {
        long differs = differingAt(j);
        for (int row = 0; row < panel.rows.length; row++) {
            distance[row] += (int) (differs >>> row & 1) * 2 - 1;
        }
        for (Panel.Plane plane : panel.digits) {
            for (long rest = plane.byNeuron[j]; rest != 0; rest &= rest - 1) {
                int row = Long.numberOfTrailingZeros(rest);
                h[row] += (2 - (differs >>> row & 1) * 4) << plane.digit;
            }
        }
    }

    /** Turns what was measured into each row's parts. */
    void weigh() {
        onState = 0;
        for (int row = 0; row < panel.rows.length; row++) {
            int d = distance[row];
            long g = panel.rows[row].total;
            onPattern[row] = h[row] * terms.get(Term.PATTERN_H, d) + g * terms.get(Term.PATTERN_G, d);
            onState += h[row] * terms.get(Term.STATE_H, d) + g * terms.get(Term.STATE_G, d);
            if (panel.rows[row].hebb) {
                onPattern[row] += terms.get(Term.PATTERN_HEBB, d);
                onState += terms.get(Term.STATE_HEBB, d);
            }
        }
    }

    /** What all rows add to a field for each unit of u_j. */
    long onState() {
        return onState;
    }

    /** What a row adds to a field for each unit of y_j. */
    long onPattern(int row) {
        return onPattern[row];
    }

    /** The same for C_j. */
    long onError(int row) {
        return terms.get(Term.ERROR, distance[row]);
    }

    /** The same for u_j |C_j|. */
    long onBoth(int row) {
        return terms.get(Term.BOTH, distance[row]);
    }

    /** After {@link #weigh}, prepares for adding holds. */
    void tabulate() {
        patterns.load(onPattern, 0, panel.rows.length);
        onAll = onState + patterns.of(panel.allRows);
        errorsTabulated = false;
        for (int row = 0; panel.digits.length > 0 && row < panel.rows.length; row++) {
            onMagnitude[row] = onBoth(row) + onError(row);
            onMagnitude[ROWS + row] = onBoth(row) - onError(row);
        }
    }

    /** Adds the holds of the neurons from one up to another, to the start of {@code holds}. */
    void addHolds(int from, int to, long[] holds) {
        addPatterns(from, to, holds);
        Columns[] lists = panel.columns();
        for (Columns columns : lists) {
            for (int j = from; j < to; j++) {
                holds[j - from] += columns.sum(j, (u[j >>> 6] >>> j & 1) != 0, onMagnitude);
            }
        }
        for (int digit = 0; lists.length == 0 && digit < panel.digits.length; digit++) {
            addManyErrors(panel.digits[digit], from, to, holds);
        }
    }

    /** Adds every neuron's hold. */
    void addHolds(long[] holds) {
        addPatterns(0, holds.length, holds);
        for (Panel.Plane plane : panel.digits) {
            if (plane.cells.length > 0) {
                addFewErrors(plane, holds);
            } else {
                addManyErrors(plane, 0, holds.length, holds);
            }
        }
    }

    double energy() {
        double energy = 0;
        for (int row = 0; row < panel.rows.length; row++) {
            Summand summand = panel.rows[row];
            PlainTerms.Energy on = terms.energy(distance[row]);
            energy -= on.onH() * (double) h[row] + on.onG() * (double) summand.total + (summand.hebb ? on.onHebb() : 0);
        }
        return energy;
    }

    private void addPatterns(int from, int to, long[] holds) {
        for (int j = from; j < to; j++) {
            holds[j - from] += onAll - 2 * patterns.of(differingAt(j));
        }
    }

    private void addManyErrors(Panel.Plane plane, int from, int to, long[] holds) {
        if (!errorsTabulated) {
            errorsAgreeing.load(onMagnitude, 0, panel.rows.length);
            errorsDiffering.load(onMagnitude, ROWS, panel.rows.length);
            errorsTabulated = true;
        }
        for (int j = from; j < to; j++) {
            long rows = plane.byNeuron[j];
            if (rows != 0) {
                long differs = differingAt(j);
                holds[j - from] +=
                        (errorsAgreeing.of(rows & ~differs) + errorsDiffering.of(rows & differs)) << plane.digit;
            }
        }
    }

    private void addFewErrors(Panel.Plane plane, long[] holds) {
        for (int cell : plane.cells) {
            int j = cell >>> 7;
            int one = (int) (u[j >>> 6] >>> j) * ROWS;
            holds[j] += onMagnitude[(cell ^ one) & (2 * ROWS - 1)] << plane.digit;
        }
    }

    /** The rows that differ from u at neuron j. */
    private long differingAt(int j) {
        return panel.ones.byNeuron[j] ^ (panel.allRows & -(u[j >>> 6] >>> j & 1));
    }
}
