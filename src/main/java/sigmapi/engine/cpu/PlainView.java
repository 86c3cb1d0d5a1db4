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

    private final long[] onDiffering;
    /** For neurons that agree, row by row, and then for those that differ. */
    private final long[] onError;

    private final WholeSums differing;
    private final WholeSums errorsAgreeing;
    private final WholeSums errorsDiffering;
    private long onAll;
    private Panel panel;

    /** Shares the packed state u, and works in the scratch. */
    PlainView(PlainTerms terms, long[] u, Panel panel, Scratch scratch) {
        this.terms = terms;
        this.u = u;
        this.panel = panel;
        distance = scratch.distance;
        h = scratch.h;
        onDiffering = scratch.onDiffering;
        onError = scratch.onError;
        differing = scratch.differing;
        errorsAgreeing = scratch.errorsAgreeing;
        errorsDiffering = scratch.errorsDiffering;
    }

    /** Counts the distances and the h = u · C of a panel's rows. */
    void measure(Panel seen) {
        panel = seen;
        Arrays.fill(distance, 0);
        countDiffering(panel.ones.byRow);
        for (int row = 0; row < panel.rows.length; row++) {
            h[row] = panel.rows[row].total;
        }
        for (Panel.Plane plane : panel.digits) {
            subtractDiffering(panel.ones.byRow, plane.byRow, plane.digit + 1);
        }
    }

    private void countDiffering(long[] x) {
        for (int w = 0; w < u.length; w++) {
            long word = u[w];
            for (int row = 0, at = w * ROWS; row < ROWS; row++) {
                distance[row] += Long.bitCount(x[at + row] ^ word);
            }
        }
    }

    private void subtractDiffering(long[] x, long[] errors, int shift) {
        for (int w = 0; w < u.length; w++) {
            long word = u[w];
            for (int row = 0, at = w * ROWS; row < ROWS; row++) {
                h[row] -= (long) Long.bitCount((x[at + row] ^ word) & errors[at + row]) << shift;
            }
        }
    }

    /** Follows a flip of neuron j that u shows already. */
    void flipped(int j) {
        long differs = differingAt(j);
        for (int row = 0; row < ROWS; row++) {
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
        long all = 0;
        for (int row = 0; row < panel.rows.length; row++) {
            int d = distance[row];
            long g = panel.rows[row].total;
            long onPattern = h[row] * terms.get(Term.PATTERN_H, d) + g * terms.get(Term.PATTERN_G, d);
            long onState = h[row] * terms.get(Term.STATE_H, d) + g * terms.get(Term.STATE_G, d);
            if (panel.rows[row].hebb) {
                onPattern += terms.get(Term.PATTERN_HEBB, d);
                onState += terms.get(Term.STATE_HEBB, d);
            }
            all += onState + onPattern;
            onDiffering[row] = -2 * onPattern;
            onError[row] = terms.get(Term.BOTH, d) + terms.get(Term.ERROR, d);
            onError[ROWS + row] = terms.get(Term.BOTH, d) - terms.get(Term.ERROR, d);
        }
        onAll = all;
        Arrays.fill(onDiffering, panel.rows.length, ROWS, 0);
        differing.load(onDiffering, 0);
    }

    /** After {@link #weigh}, prepares for {@link #hold}. */
    void tabulateErrors() {
        if (panel.digits.length > 0) {
            errorsAgreeing.load(onError, 0);
            errorsDiffering.load(onError, ROWS);
        }
    }

    long hold(int j) {
        long differs = differingAt(j);
        long hold = onAll + differing.of(differs);
        for (Panel.Plane plane : panel.digits) {
            if (plane.byNeuron[j] != 0) {
                hold += ofErrors(plane.byNeuron[j], differs) << plane.digit;
            }
        }
        return hold;
    }

    /** After {@link #weigh}, adds every neuron's hold. */
    void addHolds(long[] holds) {
        addPatterns(holds);
        boolean tabulated = false;
        for (Panel.Plane plane : panel.digits) {
            if (plane.cells.length > 0) {
                addFewErrors(plane, holds);
                continue;
            }
            if (!tabulated) {
                tabulateErrors();
                tabulated = true;
            }
            addManyErrors(plane, holds);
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

    private void addPatterns(long[] holds) {
        for (int j = 0; j < holds.length; j++) {
            holds[j] += onAll + differing.of(differingAt(j));
        }
    }

    private void addManyErrors(Panel.Plane plane, long[] holds) {
        for (int j = 0; j < holds.length; j++) {
            holds[j] += ofErrors(plane.byNeuron[j], differingAt(j)) << plane.digit;
        }
    }

    private void addFewErrors(Panel.Plane plane, long[] holds) {
        for (int cell : plane.cells) {
            int j = cell >>> 7;
            int one = (int) (u[j >>> 6] >>> j) * ROWS;
            holds[j] += onError[(cell ^ one) & (2 * ROWS - 1)] << plane.digit;
        }
    }

    private long ofErrors(long rows, long differs) {
        return errorsAgreeing.of(rows & ~differs) + errorsDiffering.of(rows & differs);
    }

    /** The rows that differ from u at neuron j. */
    private long differingAt(int j) {
        return panel.ones.byNeuron[j] ^ -(u[j >>> 6] >>> j & 1);
    }
}
