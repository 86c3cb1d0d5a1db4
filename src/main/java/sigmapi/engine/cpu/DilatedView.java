package sigmapi.engine.cpu;

import java.util.Arrays;
import java.util.List;

/** A {@link Panel} as a dilated state sees it. */
final class DilatedView {
    private static final int ROWS = Panel.ROWS;

    private final Powers state;
    private final Newton newton;
    /** For each q, the sums of {@link Newton#onPattern} over subsets of the rows, and over all of them. */
    private final RealSums[] subsets;

    private final double[] totals;
    private final double[] gaps = new double[Long.SIZE];
    private Panel panel;

    /** Shares the state. */
    DilatedView(List<Integer> sizes, Powers state, Panel panel) {
        this.state = state;
        this.panel = panel;
        newton = new Newton(sizes, state.signed.length - 1);
        subsets = new RealSums[newton.onPattern.length];
        Arrays.setAll(subsets, q -> new RealSums());
        totals = new double[subsets.length];
    }

    /** Forms the power sums and error sums of a panel's rows. */
    void measure(Panel seen) {
        panel = seen;
        for (int q = 1; q < state.signed.length; q++) {
            Arrays.fill(newton.powerSums[q], 0);
            for (int first = 0; first < state.u.length; first += Long.SIZE) {
                sumPowers(q, first);
            }
            Arrays.fill(newton.errorSums[q], 0);
            for (Panel.Plane plane : panel.digits) {
                sumErrors(plane, state.signed[q - 1], newton.errorSums[q]);
            }
        }
    }

    /** Takes neuron j out of what was measured, with -1, or puts it back in, with 1. */
    void include(int j, int times) {
        long ones = panel.ones.byNeuron[j];
        for (int q = 1; q < state.signed.length; q++) {
            double[] powerSums = newton.powerSums[q];
            for (int row = 0; row < panel.rows.length; row++) {
                powerSums[row] -= times * state.power(q, key(j, ones, row));
            }
            for (Panel.Plane plane : panel.digits) {
                double scale = times * state.u[j] * scale(plane);
                for (long rest = plane.byNeuron[j]; rest != 0; rest &= rest - 1) {
                    int row = Long.numberOfTrailingZeros(rest);
                    newton.errorSums[q][row] += scale * state.signed[q - 1][key(j, ones, row)];
                }
            }
        }
    }

    /** Turns what was measured into each row's coefficients. */
    void weigh() {
        newton.solve(panel.rows);
        for (int q = 0; q < subsets.length; q++) {
            subsets[q].load(newton.onPattern[q]);
            totals[q] = subsets[q].of(-1);
        }
    }

    double field(int j) {
        long ones = panel.ones.byNeuron[j];
        double field = ofPatterns(j);
        for (Panel.Plane plane : panel.digits) {
            for (long rest = plane.byNeuron[j]; rest != 0; rest &= rest - 1) {
                int row = Long.numberOfTrailingZeros(rest);
                double sum = 0;
                for (int q = 0; q < subsets.length; q++) {
                    sum += state.signed[q][key(j, ones, row)] * newton.onError[q][row];
                }
                field += scale(plane) * sum;
            }
        }
        return field;
    }

    void addFields(double[] fields) {
        for (int j = 0; j < fields.length; j++) {
            fields[j] += ofPatterns(j);
        }
        for (Panel.Plane plane : panel.digits) {
            int q = 0;
            for (; q + 3 <= subsets.length; q += 3) {
                addThreeErrors(plane, q, fields);
            }
            for (; q < subsets.length; q++) {
                addErrors(plane, state.signed[q], newton.onError[q], fields);
            }
        }
    }

    double energy() {
        return newton.energy();
    }

    /** Adds the 64 neurons from {@code first} on to the power sums. It borrows a table that is loaded again later. */
    private void sumPowers(int q, int first) {
        int count = Math.min(Long.SIZE, state.u.length - first);
        double allSmall = 0;
        long oneIsSmall = 0;
        for (int k = 0; k < count; k++) {
            int small = state.smallKey(first + k);
            allSmall += state.power(q, small);
            gaps[k] = state.power(q, small ^ 1) - state.power(q, small);
            oneIsSmall |= (long) (small & 1) << k;
        }
        Arrays.fill(gaps, count, Long.SIZE, 0);
        RealSums table = subsets[0];
        table.load(gaps);
        double[] powerSums = newton.powerSums[q];
        for (int row = 0; row < panel.rows.length; row++) {
            powerSums[row] -= allSmall + table.of(panel.ones.byRow[first + row] ^ oneIsSmall);
        }
    }

    private void sumErrors(Panel.Plane plane, double[] signed, double[] sums) {
        double scale = scale(plane);
        for (int cell : plane.cells) {
            sums[cell & (ROWS - 1)] += scale * state.u[cell >>> 7] * signed[cell >>> 6];
        }
    }

    private static void addErrors(Panel.Plane plane, double[] signed, double[] onError, double[] fields) {
        double scale = scale(plane);
        for (int cell : plane.cells) {
            fields[cell >>> 7] += scale * signed[cell >>> 6] * onError[cell & (ROWS - 1)];
        }
    }

    /** {@link #addErrors} for three powers from q on, in one visit to each cell. */
    private void addThreeErrors(Panel.Plane plane, int q, double[] fields) {
        double scale = scale(plane);
        double[] signed0 = state.signed[q];
        double[] signed1 = state.signed[q + 1];
        double[] signed2 = state.signed[q + 2];
        double[] onError0 = newton.onError[q];
        double[] onError1 = newton.onError[q + 1];
        double[] onError2 = newton.onError[q + 2];
        for (int cell : plane.cells) {
            int key = cell >>> 6;
            int row = cell & (ROWS - 1);
            fields[key >>> 1] += scale
                    * (signed0[key] * onError0[row] + signed1[key] * onError1[row] + signed2[key] * onError2[row]);
        }
    }

    private double ofPatterns(int j) {
        int small = state.smallKey(j);
        long largeRows = panel.ones.byNeuron[j] ^ -(long) (small & 1);
        double smallSize = Math.abs(state.y(small));
        double largeSize = Math.abs(state.y(small ^ 1));
        double field = 0;
        for (int q = 0; q < subsets.length; q++) {
            double ifSmall = state.signed[q][small] * smallSize;
            double ifLarge = state.signed[q][small ^ 1] * largeSize;
            field += ifSmall * totals[q] + (ifLarge - ifSmall) * subsets[q].of(largeRows);
        }
        return field;
    }

    private static int key(int j, long ones, int row) {
        return 2 * j + (int) (ones >>> row & 1);
    }

    private static double scale(Panel.Plane plane) {
        return (double) (1L << plane.digit);
    }
}
