package sigmapi.engine.precision;

import java.util.stream.IntStream;
import sigmapi.engine.reference.Equations;
import sigmapi.model.Dilation;
import sigmapi.model.Numbers;
import sigmapi.model.Patterns;
import sigmapi.model.Topology;

/** τ, which keeps different orders of summation on one trajectory where fields are not whole numbers. */
public final class TieBand {
    /** τ is this share of a typical field. */
    static final double SHARE = 0x1p-36;

    private TieBand() {}

    /** For the fields that learning these patterns makes. */
    public static double ofPatterns(Topology sets, Dilation dilation, Patterns patterns) {
        int distinctGains = dilation.isPlain() ? Math.min(1, patterns.count()) : patterns.count();
        return SHARE
                * IntStream.range(0, distinctGains)
                        .parallel()
                        .mapToDouble(s -> sets.gain(dilation.y(patterns.row(s))))
                        .max()
                        .orElse(0);
    }

    /** For weights from elsewhere: 0 if whole and undilated, else a share of the largest Σ |terms of A_j|. */
    public static double ofWeights(Topology sets, Dilation dilation, Numbers weights) {
        boolean[] whole = {true};
        weights.forEach(weight -> whole[0] &= weight == Math.rint(weight));
        if (whole[0] && dilation.isPlain()) {
            return 0;
        }
        double[] reach =
                IntStream.range(0, sets.neurons()).mapToDouble(dilation::reach).toArray();
        double[] terms = new double[sets.neurons()];
        weights.forEachSet(sets, (set, weight) -> {
            for (int j : set) {
                terms[j] += Math.abs(weight) * Equations.productWithout(set, j, reach);
            }
        });
        return Math.max(Double.MIN_VALUE, SHARE * Numbers.of(terms).peak());
    }
}
