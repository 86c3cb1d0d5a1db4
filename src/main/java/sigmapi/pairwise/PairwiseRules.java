package sigmapi.pairwise;

import sigmapi.engine.precision.TieBand;
import sigmapi.model.BadInputException;
import sigmapi.model.CompleteSets;
import sigmapi.model.Dilation;
import sigmapi.model.Network;
import sigmapi.model.Numbers;
import sigmapi.model.Patterns;
import sigmapi.model.Rule;
import sigmapi.model.Topology;
import sigmapi.model.Weights;

/** Makes the finished network of a {@linkplain Rule#isPairwise pairwise rule}, which any backend can then load. */
public final class PairwiseRules {
    private PairwiseRules() {}

    /** Thresholds, where the sets include them, are zero. */
    public static Network network(Rule rule, Topology sets, Dilation dilation, Patterns patterns) {
        if (!(sets instanceof CompleteSets) || sets.maxSize() != 2 || !dilation.isPlain()) {
            throw new BadInputException("the " + rule.title()
                    + " rule is for all pairs, undilated: leave out order, sizes, sets and lambda");
        }
        double[] pairs = rule == Rule.STORKEY ? Storkey.weights(patterns) : Projection.weights(patterns);
        Numbers weights = Numbers.of(sets.sizes().contains(1) ? afterThresholds(pairs, sets.neurons()) : pairs);
        return new Network(sets, dilation, TieBand.ofWeights(sets, dilation, weights), new Weights.Explicit(weights));
    }

    private static double[] afterThresholds(double[] pairs, int neurons) {
        double[] all = new double[neurons + pairs.length];
        System.arraycopy(pairs, 0, all, neurons, pairs.length);
        return all;
    }
}
