package sigmapi.minimize;

import java.util.Arrays;
import sigmapi.model.Network;
import sigmapi.model.Weights;

/**
 * The temperatures of an annealing, from the weights alone. Frustrated networks freeze at a share of σ, the root mean
 * square of a field at a random state, so most of the time goes into an even fall through that range. Where some weights
 * are much smaller than σ, a geometric fall follows, until those count too.
 *
 * @param hot the first temperature
 * @param frozen where the even fall ends
 * @param cold the last temperature
 */
record Cooling(double hot, double frozen, double cold) {
    /** The ends of the even fall, as shares of σ. */
    private static final double HOT = 0.6;

    private static final double FROZEN = 0.15;
    /** The last temperature, as a share of a small weight. */
    private static final double COLD = 0.3;
    /** One weight in this many counts as small. */
    private static final int SMALL = 20;
    /** The time for each factor of e in the geometric fall, as a share of the time for the even one. */
    private static final double TAIL = 0.12;

    /** A geometric fall by more than this factor is a long one. */
    private static final double EARLY = 8;

    static Cooling of(Network network) {
        double[] squares = {0};
        double[] weights = ((Weights.Explicit) network.weights()).values().toArray();
        // Thresholds frustrate nothing, and those of a QUBO mostly cancel its couplings.
        network.topology().forEach((index, set) -> {
            double weight = weights[(int) index];
            squares[0] += set.length > 1 ? set.length * weight * weight : 0;
        });
        double[] sizes = Arrays.stream(weights)
                .map(Math::abs)
                .filter(size -> size > 0)
                .sorted()
                .toArray();
        double small = sizes.length == 0 ? 1 : sizes[sizes.length / SMALL];
        double sigma = squares[0] > 0 ? Math.sqrt(squares[0] / network.neurons()) : small;
        return new Cooling(HOT * sigma, FROZEN * sigma, Math.min(FROZEN * sigma, COLD * small));
    }

    /** Whether replicas freeze long before the small weights count, as when penalties dwarf the costs of a problem. */
    boolean freezesEarly() {
        return frozen > EARLY * cold;
    }

    /** The temperature after this share of the annealing. Strict functions keep it the same on every machine. */
    double at(double progress) {
        double time = progress * (1 + TAIL * StrictMath.log(frozen / cold));
        return time <= 1 ? hot + (frozen - hot) * time : frozen * StrictMath.exp((1 - time) / TAIL);
    }
}
