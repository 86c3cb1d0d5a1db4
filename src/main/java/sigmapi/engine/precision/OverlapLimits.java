package sigmapi.engine.precision;

import java.util.Optional;
import java.util.stream.IntStream;
import sigmapi.model.BadInputException;
import sigmapi.model.CompleteSets;
import sigmapi.model.Network;
import sigmapi.model.Patterns;
import sigmapi.model.Weights;

/** Decides whether the overlap form can hold a network and stay right. */
public final class OverlapLimits {
    /**
     * The tie band leaves 17 bits above the rounding of one term of the size of the gain. Six are kept for the error
     * sums, which {@link OverlapPrecision} watches, and these are for cancellation and for the number of patterns.
     */
    private static final double SPARE_PRECISION = 0x1p11;

    /**
     * A step moves its pattern's fields by about that pattern's gain, so they creep up to the edge of the tie band in
     * strides of that size, and rounding must be tiny beside the shortest stride. This leaves 20 bits between them.
     */
    private static final double WIDEST_RANGE = 0x1p27;

    private OverlapLimits() {}

    /** Why it cannot, worded to follow "the overlap form". */
    public static Optional<String> obstacle(Network network) {
        if (!(network.topology() instanceof CompleteSets)) {
            return Optional.of("needs all sets of each size, and these sets are listed");
        }
        if (!(network.weights() instanceof Weights.Sums sums)) {
            return Optional.of("needs weights that it trained itself from zero or from Hebb, and these are explicit");
        }
        if (!network.dilation().isPlain() && !keepsPrecision(network, sums.basis())) {
            return Optional.of("would lose too many digits to cancellation under a dilation this strong");
        }
        if (hasDilatedSums(network) && OverlapPrecision.ofOverlaps(network).epochsLeft(sums) < 0) {
            return Optional.of("would round error sums this large by more than the tie band");
        }
        return Optional.empty();
    }

    /** Refuses sums that have lost their meaning, since even weights that are worked out from them would be wrong. */
    public static void requireMeaningful(Network network) {
        if (hasDilatedSums(network)
                && OverlapPrecision.ofExpansion(network).epochsLeft((Weights.Sums) network.weights()) < 0) {
            throw new BadInputException("the model's error sums are so large that rounding would pass the tie band "
                    + "in either form: train it again in the weights form");
        }
    }

    private static boolean hasDilatedSums(Network network) {
        return !network.dilation().isPlain()
                && network.weights() instanceof Weights.Sums sums
                && sums.errorSums().peak() > 0;
    }

    private static boolean keepsPrecision(Network network, Patterns basis) {
        double largestTerm = IntStream.range(0, basis.count())
                .parallel()
                .mapToDouble(s -> termsBeforeCancelling(network, basis.row(s)))
                .max()
                .orElse(0);
        double smallestGain = IntStream.range(0, basis.count())
                .parallel()
                .mapToDouble(s -> network.topology().gain(network.dilation().y(basis.row(s))))
                .min()
                .orElse(0);
        double allowed = Math.min(SPARE_PRECISION * network.tieBand() / TieBand.SHARE, WIDEST_RANGE * smallestGain);
        return largestTerm * Math.sqrt(basis.count()) <= allowed;
    }

    /**
     * Newton's identities form products with repeated neurons and then cancel them, so their terms are as large as the
     * complete homogeneous sums of |u_k y_k|, where the field itself only has the elementary ones.
     */
    static double termsBeforeCancelling(Network network, int[] x) {
        double[] homogeneous = new double[network.topology().maxSize()];
        homogeneous[0] = 1;
        for (int k = 0; k < x.length; k++) {
            double product =
                    Math.abs(network.dilation().y(k, x[k])) * network.dilation().reach(k);
            for (int m = 1; m < homogeneous.length; m++) {
                homogeneous[m] += homogeneous[m - 1] * product;
            }
        }
        return network.topology().sizes().stream()
                .mapToDouble(size -> homogeneous[size - 1])
                .sum();
    }
}
