package sigmapi.engine;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.stream.IntStream;
import sigmapi.model.BadInputException;
import sigmapi.model.Network;
import sigmapi.model.Patterns;
import sigmapi.model.Topology;

/** The patterns that the perceptron rule presents, each with the field that it demands: margin · gain(x). */
public final class Lesson {
    /** Below this a double holds halves, and whole fields near a demand convert to doubles exactly. */
    private static final double LARGEST_EXACT_DEMAND = 0x1p51;

    private final Network network;
    private final Patterns patterns;
    private final double[] demands;

    public Lesson(Network network, Patterns patterns, double margin) {
        this.network = network;
        this.patterns = patterns;
        this.demands = new double[patterns.count()];
        if (margin > 0 && network.isExact()) {
            Arrays.fill(demands, exactDemand(network.topology(), margin));
        } else if (margin > 0) {
            IntStream.range(0, demands.length).parallel().forEach(s -> {
                demands[s] = margin * network.topology().gain(network.dilation().y(patterns.row(s)));
            });
        }
    }

    /** For an engine that only recalls. */
    public static Lesson none(Network network) {
        return new Lesson(network, Patterns.none(network.neurons()), 0);
    }

    public Patterns patterns() {
        return patterns;
    }

    public double demand(int pattern) {
        return demands[pattern];
    }

    /** e_j, for a neuron of the pattern whose state is x and whose field is {@code field}. A tie is an error. */
    public int error(int pattern, int x, double field) {
        return x - network.sign(field - x * demands[pattern]);
    }

    /** Whole fields only see the demand's floor and whether it is whole, so any fraction becomes an exact half. */
    private static double exactDemand(Topology topology, double margin) {
        BigDecimal memberships = BigDecimal.ZERO;
        for (int size : topology.sizes()) {
            memberships = memberships.add(new BigDecimal(topology.exactCount(size)).multiply(BigDecimal.valueOf(size)));
        }
        BigDecimal[] quotient =
                new BigDecimal(margin).multiply(memberships).divideAndRemainder(BigDecimal.valueOf(topology.neurons()));
        double floor = quotient[0].doubleValue();
        if (floor >= LARGEST_EXACT_DEMAND) {
            throw new BadInputException("a margin of " + margin
                    + " demands fields past 2^51, which cannot be compared exactly: use a smaller margin or order");
        }
        return quotient[1].signum() == 0 ? floor : floor + 0.5;
    }
}
