package sigmapi.engine.cpu;

import java.util.Arrays;
import java.util.List;

/**
 * Works out the holds of several states of a plain network side by side.
 *
 * <p>Which rows of a {@link Panel} count for a neuron does not depend on the state. So where a {@link PlainView} looks
 * up a number, a cohort looks up a vector with a number for each state, and the JIT adds several at once. A hold is a
 * <i>signed</i> sum times u_j, plus an <i>unsigned</i> sum. Vectors have the signed halves of all states first.
 */
final class Cohort {
    /** Fewer states do not repay starting the vector loops. */
    static final int FEWEST = 8;
    /** More would push the tables out of the cache. */
    static final int MOST = 32;

    private static final int ROWS = Panel.ROWS;
    private static final int GROUP = 4;
    private static final int SUBSETS = 1 << GROUP;

    final int width;
    /** By neuron, both halves. */
    private final long[][] sums;
    /** Both halves, for all neurons. */
    private final long[] common;
    /** For each group of four rows and each subset of it, the signed half of having x = 1 in those rows. */
    private final long[][] onOnes;
    /** Both halves for a unit of |C|: as [whether x is 1][row], with zeros as row 64. */
    private final long[][][] onError;

    Cohort(int neurons, int width) {
        this.width = width;
        sums = new long[neurons][2 * width];
        common = new long[2 * width];
        onOnes = new long[ROWS / GROUP * SUBSETS][width];
        onError = new long[2][ROWS + 1][2 * width];
    }

    /** Adds a panel for the states that these views have. They may share their scratch. */
    void add(Panel panel, List<PlainView> views) {
        for (int state = 0; state < views.size(); state++) {
            PlainView view = views.get(state);
            view.measure(panel);
            view.weigh();
            enter(view, state, panel.rows.length);
        }
        tabulate();
        addOnes(panel.ones.byNeuron);
        for (Panel.Plane plane : panel.digits) {
            addErrors(plane, panel.ones.byNeuron);
        }
    }

    /** Adds what was summed to the holds of the packed states, and starts afresh. */
    void payOut(long[][] states, long[][] holds) {
        for (int j = 0; j < sums.length; j++) {
            long[] sum = sums[j];
            for (int state = 0; state < states.length; state++) {
                long u = (states[state][j >>> 6] >>> j & 1) * 2 - 1;
                holds[state][j] += u * (sum[state] + common[state]) + sum[width + state] + common[width + state];
            }
            Arrays.fill(sum, 0);
        }
        Arrays.fill(common, 0);
    }

    /** Σ x · p over the rows is twice the sum where x is 1, less the sum of all. */
    private void enter(PlainView view, int state, int rows) {
        long onPatterns = 0;
        for (int row = 0; row < rows; row++) {
            long onPattern = view.onPattern(row);
            onPatterns += onPattern;
            onOnes[row / GROUP * SUBSETS + (1 << row % GROUP)][state] = 2 * onPattern;
            long[] ifOff = onError[0][row];
            long[] ifOn = onError[1][row];
            ifOn[state] = view.onError(row);
            ifOff[state] = -ifOn[state];
            ifOn[width + state] = view.onBoth(row);
            ifOff[width + state] = ifOn[width + state];
        }
        common[state] -= onPatterns;
        common[width + state] += view.onState();
    }

    private void tabulate() {
        for (int entry = 0; entry < onOnes.length; entry++) {
            int subset = entry % SUBSETS;
            int lowest = subset & -subset;
            if (lowest != subset) {
                setSum(onOnes[entry], onOnes[entry - lowest], onOnes[entry - subset + lowest]);
            }
        }
    }

    private void addOnes(long[] ones) {
        for (int first = 0; first < ROWS; first += 4 * GROUP) {
            int at = first / GROUP * SUBSETS;
            for (int j = 0; j < sums.length; j++) {
                int rows = (int) (ones[j] >>> first);
                add(
                        sums[j],
                        onOnes[at + (rows & 15)],
                        onOnes[at + SUBSETS + (rows >>> 4 & 15)],
                        onOnes[at + 2 * SUBSETS + (rows >>> 8 & 15)],
                        onOnes[at + 3 * SUBSETS + (rows >>> 12 & 15)],
                        0);
            }
        }
    }

    private void addErrors(Panel.Plane plane, long[] ones) {
        for (int j = 0; j < sums.length; j++) {
            for (long rest = plane.byNeuron[j]; rest != 0; ) {
                long second = rest & (rest - 1);
                long third = second & (second - 1);
                long fourth = third & (third - 1);
                add(
                        sums[j],
                        ofLowest(rest, ones[j]),
                        ofLowest(second, ones[j]),
                        ofLowest(third, ones[j]),
                        ofLowest(fourth, ones[j]),
                        plane.digit);
                rest = fourth & (fourth - 1);
            }
        }
    }

    /** The vector for an error in the lowest of some rows, or zeros if there is none. */
    private long[] ofLowest(long rows, long ones) {
        int row = Long.numberOfTrailingZeros(rows);
        return onError[(int) (ones >>> row & 1)][row];
    }

    private static void setSum(long[] sum, long[] a, long[] b) {
        for (int k = 0; k < sum.length; k++) {
            sum[k] = a[k] + b[k];
        }
    }

    /** Four at a time is the most that Java 17 vectorises. */
    private static void add(long[] sum, long[] a, long[] b, long[] c, long[] d, int shift) {
        for (int k = 0; k < a.length; k++) {
            sum[k] += (a[k] + b[k] + (c[k] + d[k])) << shift;
        }
    }
}
