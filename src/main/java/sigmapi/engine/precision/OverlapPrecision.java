package sigmapi.engine.precision;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import sigmapi.model.Network;
import sigmapi.model.Numbers;
import sigmapi.model.Patterns;
import sigmapi.model.Weights;

/**
 * The rounding that dilated error sums bring into a field. In a run that does not converge they grow without end while
 * the fields that they stand for do not, so ever more digits cancel.
 *
 * <p>A pattern's share of a field rounds at the size of its terms times its largest error sum, and the roundings of
 * different patterns add up as a random walk. The running sum over many patterns is larger than its shares and rounds
 * too, for which there is an allowance. This is an estimate that was held against exact arithmetic, not a bound.
 */
public final class OverlapPrecision {
    public static final String SPENT =
            "the overlap form's error sums have grown so large that rounding could pass the tie band";

    private static final double ROUNDING = 0x1p-53;
    /** An epoch adds at most this to an error sum. */
    private static final int LARGEST_ERROR = 2;

    /** The allowance grows by one for this many patterns and each order, up to its most. */
    private static final double PATTERNS_A_ROUNDING = 7;

    private static final double MOST_ALLOWANCE = 20;
    /** Error sums up to here are those of runs that converge, and {@link OverlapLimits} has kept room for them. */
    private static final double USUAL_SUMS = 64;

    /** The rounding of each basis pattern's share for error sums of 1, in tie bands. */
    private final double[] roundings;

    /** The rounding of a field if all error sums are 1. */
    private final double unit;

    private final double allowance;

    private OverlapPrecision(Network network, ToDoubleFunction<int[]> terms, double mostAllowance) {
        Patterns basis = ((Weights.Sums) network.weights()).basis();
        roundings = IntStream.range(0, basis.count())
                .parallel()
                .mapToDouble(s -> ROUNDING * terms.applyAsDouble(basis.row(s)) / network.tieBand())
                .toArray();
        unit = Math.sqrt(Arrays.stream(roundings).map(r -> r * r).sum());
        int order = Math.max(1, network.topology().maxSize() - 1);
        double wanted = Math.min(mostAllowance, basis.count() / (PATTERNS_A_ROUNDING * order));
        allowance = Math.max(1, Math.min(wanted, 1 / (USUAL_SUMS * unit)));
    }

    /** For fields that come from overlaps. The network is dilated, and its weights are sums. */
    public static OverlapPrecision ofOverlaps(Network network) {
        return new OverlapPrecision(network, x -> OverlapLimits.termsBeforeCancelling(network, x), MOST_ALLOWANCE);
    }

    /** For fields that come from weights, once those are worked out from the sums. */
    static OverlapPrecision ofExpansion(Network network) {
        return new OverlapPrecision(
                network, x -> network.topology().gain(network.dilation().y(x)), 1);
    }

    /** The epochs for which rounding should stay within the tie band, negative if it is past. Reads all sums. */
    public long epochsLeft(Weights.Sums sums) {
        double[] row = new double[sums.basis().neurons()];
        double squares = 0;
        for (int s = 0; s < roundings.length; s++) {
            sums.errorSums().read((long) s * row.length, row.length, row);
            double rounding = roundings[s] * Numbers.of(row).peak();
            squares += rounding * rounding;
        }
        return (long) Math.floor((1 / allowance - Math.sqrt(squares)) / (LARGEST_ERROR * unit));
    }
}
