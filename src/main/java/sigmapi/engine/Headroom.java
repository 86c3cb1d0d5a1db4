package sigmapi.engine;

import sigmapi.model.Network;
import sigmapi.model.Numbers;
import sigmapi.model.Weights;

/**
 * How many more learning steps an exact network can take before a field could stop being exact. A field has at most
 * maxDegree terms, and a step moves a weight by at most twice the size of its set.
 */
public final class Headroom {
    /** Held weights may be doubles. */
    private static final double WEIGHTS_FORM_LIMIT = 0x1p53;
    /** The overlap form sums in longs. */
    private static final double OVERLAP_FORM_LIMIT = 0x1p62;

    private Headroom() {}

    /** The safe steps, or a negative number if the fields may be inexact already. Reads all weights. */
    public static long steps(Network network, boolean overlapForm) {
        if (!network.isExact()) {
            return Long.MAX_VALUE;
        }
        double limit = overlapForm ? OVERLAP_FORM_LIMIT : WEIGHTS_FORM_LIMIT;
        double largestWeight = limit / network.topology().maxDegree();
        double bound = weightBound(network);
        if (bound > largestWeight / 2 && network.weights() instanceof Weights.Sums sums) {
            bound = closerBound(sums, network.topology().maxSize());
        }
        return (long) Math.floor((largestWeight - bound) / growth(network));
    }

    /** Costs another pass, but a step raises it by at most {@link #growth}, so what was trained here opens again. */
    private static double closerBound(Weights.Sums sums, int size) {
        double[] row = new double[sums.basis().neurons()];
        double peaks = 0;
        for (int s = 0; s < sums.basis().count(); s++) {
            sums.errorSums().read((long) s * row.length, row.length, row);
            peaks += Numbers.of(row).peak();
        }
        return sums.hebbCount() + size * peaks;
    }

    /** The most that one step changes a weight. */
    public static double growth(Network network) {
        int size = network.topology().maxSize();
        return 2 * size * Math.pow(Math.max(1, network.dilation().reach()), size - 1);
    }

    /** No weight is larger than this. */
    public static double weightBound(Network network) {
        if (network.weights() instanceof Weights.Sums sums) {
            int size = network.topology().maxSize();
            return sums.bound(size) * Math.pow(Math.max(1, network.dilation().reach()), size);
        }
        return ((Weights.Explicit) network.weights()).values().peak();
    }
}
