package sigmapi.engine.cpu;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Deals the chores of a {@link Pass} into hands, each with shares of its own that are added up in a fixed order. The
 * network alone decides the deal, so rounding does not depend on the threads.
 */
final class Schedule {
    private static final int MOST_HANDS = 128;
    /** Less work than this does not repay handing it to another thread. */
    private static final double LEAST_NANOS = 5000;
    /** Nor does it repay clearing and adding up a hand's shares. */
    private static final double LEAST_NANOS_A_NEURON = 16;

    private final List<Pass.Chore> chores;
    private final int hands;
    /** The shares of passes that have ended. Clearing them is far quicker than touching fresh memory. */
    private final Queue<double[][]> spare = new ConcurrentLinkedQueue<>();

    Schedule(List<Layer> layers, int neurons) {
        chores = layers.stream().flatMap(layer -> layer.chores().stream()).toList();
        double nanos = layers.stream().mapToDouble(Layer::nanos).sum();
        double worthwhile = nanos / (LEAST_NANOS + LEAST_NANOS_A_NEURON * neurons);
        hands = (int) Math.max(1, Math.min(worthwhile, Math.min(MOST_HANDS, chores.size())));
    }

    Reading run(Pass pass, Team team) {
        double[][] shares = Objects.requireNonNullElseGet(spare.poll(), () -> new double[hands][pass.y.length]);
        double[] sums = new double[hands];
        team.run(hands, hand -> {
            double[] own = shares[hand];
            Arrays.fill(own, 0);
            double sum = 0;
            for (int chore = hand; chore < chores.size(); chore += hands) {
                sum += chores.get(chore).run(pass, own);
            }
            sums[hand] = sum;
        });
        for (int hand = 1; hand < hands; hand++) {
            Vectors.add(shares[0], 1, shares[hand]);
            sums[0] += sums[hand];
        }
        Reading reading = new Reading(pass.y, shares[0].clone(), sums[0]);
        spare.add(shares);
        return reading;
    }
}
