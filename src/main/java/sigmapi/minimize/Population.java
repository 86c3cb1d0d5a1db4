package sigmapi.minimize;

import java.util.Arrays;
import sigmapi.engine.Settled;
import sigmapi.model.Dice;
import sigmapi.model.Patterns;

/** Replicas with their energies. */
final class Population {
    /** A replica whose energy is a standard deviation lower gets e to this power times the copies. */
    private static final double PRESSURE = 0.5;

    private final Patterns states;
    private final double[] energies;

    Population(Settled settled) {
        this.states = settled.states();
        this.energies =
                settled.walks().stream().mapToDouble(Settled.Walk::energy).toArray();
    }

    Patterns states() {
        return states;
    }

    double energy(int replica) {
        return energies[replica];
    }

    /** The first replica of least energy. */
    int fittest() {
        int best = 0;
        for (int replica = 1; replica < energies.length; replica++) {
            best = energies[replica] < energies[best] ? replica : best;
        }
        return best;
    }

    /**
     * As many states again, in which copies of replicas of low energy replace some of high energy. Picks are evenly
     * spaced along the replicas' shares, which loses fewer lineages than independent draws.
     */
    Patterns resampled(long key) {
        double least = energies[fittest()];
        double mean = Arrays.stream(energies).average().orElseThrow();
        double deviation = Math.sqrt(Arrays.stream(energies)
                .map(energy -> (energy - mean) * (energy - mean))
                .average()
                .orElseThrow());
        if (deviation == 0) {
            return states;
        }
        double[] ends = new double[energies.length];
        double total = 0;
        for (int replica = 0; replica < ends.length; replica++) {
            total += StrictMath.exp(PRESSURE * (least - energies[replica]) / deviation);
            ends[replica] = total;
        }
        double offset = Dice.uniform(key, 0);
        int[] picks = new int[ends.length];
        for (int pick = 0, replica = 0; pick < picks.length; pick++) {
            while (replica + 1 < ends.length && ends[replica] <= (pick + offset) * total / picks.length) {
                replica++;
            }
            picks[pick] = replica;
        }
        return states.select(picks);
    }
}
