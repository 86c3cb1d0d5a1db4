package sigmapi.minimize;

import java.util.OptionalInt;
import sigmapi.Backend;
import sigmapi.model.Network;
import sigmapi.model.Topology;

/** How much annealing a search does. */
sealed interface Effort {
    /** Beyond this many sweeps a neuron, more replicas help more than slower cooling. */
    int SWEEPS_A_NEURON = 4;

    int FEWEST_USUAL_SWEEPS = 250;

    /** Roughly how long the search would take on the processor. */
    double cpuSeconds(Network network);

    void spend(Search search, Network network, Backend backend);

    /** Roughly the seconds for one sweep of one replica on one core, in which a neuron in eight flips. */
    private static double sweepSeconds(Network network) {
        Topology sets = network.topology();
        double partners = sets.sizes().stream()
                .mapToDouble(size -> (double) sets.count(size) * size * (size - 1))
                .sum();
        return 1e-9 * (8.0 * network.neurons() + partners / 8);
    }

    private static double ampleSweeps(Network network) {
        return Math.max(FEWEST_USUAL_SWEEPS, (double) SWEEPS_A_NEURON * network.neurons());
    }

    /** One annealing of a fixed size, whose result depends on neither the machine nor the backend. */
    record Counted(int replicas, int sweeps) implements Effort {
        private static final double USUAL_CORE_SECONDS = 12;
        private static final int FEWEST_USUAL_REPLICAS = 8;
        private static final int USUAL_REPLICAS = 128;

        /** A small network gets more replicas, up to this many for each neuron and this many sweeps among them all. */
        private static final int MOST_REPLICAS_A_NEURON = 6;

        private static final double BRIEF_SEARCH = 160_000;

        /** What is not given follows from the network alone: as much as helps, within some seconds of work. */
        static Counted of(OptionalInt replicas, OptionalInt sweeps, Network network) {
            double affordable = USUAL_CORE_SECONDS / sweepSeconds(network);
            double ample = ampleSweeps(network);
            double brief = Math.min((double) MOST_REPLICAS_A_NEURON * network.neurons(), BRIEF_SEARCH / ample);
            double wanted = Math.max(USUAL_REPLICAS, brief);
            int count = replicas.orElse((int) Math.max(FEWEST_USUAL_REPLICAS, Math.min(wanted, affordable / ample)));
            return new Counted(count, sweeps.orElse((int)
                    Math.max(Search.STAGES, Math.min(ample, affordable / count))));
        }

        @Override
        public double cpuSeconds(Network network) {
            int cores = Math.min(replicas, Runtime.getRuntime().availableProcessors());
            return sweepSeconds(network) * sweeps * replicas / cores;
        }

        @Override
        public void spend(Search search, Network network, Backend backend) {
            search.anneal(replicas, stage -> sweepsBefore(stage + 1) - sweepsBefore(stage));
        }

        private int sweepsBefore(int stage) {
            return (int) ((long) sweeps * stage / Search.STAGES);
        }
    }

    /**
     * Annealings that fill a time. A short one measures the backend, and each stage is fitted to the time that is left.
     *
     * @param hasty whether the search may end early, at a target. Annealings then grow until one takes the rest.
     */
    record Timed(double seconds, OptionalInt replicas, boolean hasty) implements Effort {
        private static final int GROWTH = 4;
        private static final double FIRST_SHARE = 1.0 / 32;
        private static final double LONGEST_FIRST_SECONDS = 0.1;
        /** Left for the fall into local minima. */
        private static final double LAST_SHARE = 0.01;
        /** A replica is a warp, and about this many fill a card. */
        private static final int CARD_REPLICAS = 4096;

        private static final int MOST_REPLICAS = 1 << 14;
        /** Large problems get fewer replicas, so that each has time to cool. */
        private static final int MOST_NEURONS_IN_ALL = 1 << 24;

        @Override
        public double cpuSeconds(Network network) {
            return seconds;
        }

        @Override
        public void spend(Search search, Network network, Backend backend) {
            int most = Math.max(1, Math.min(MOST_REPLICAS, MOST_NEURONS_IN_ALL / network.neurons()));
            int cores = Runtime.getRuntime().availableProcessors();
            int width = Math.min(most, backend == Backend.CUDA ? CARD_REPLICAS : cores);
            double length = Math.min(LONGEST_FIRST_SECONDS, seconds * FIRST_SHARE);
            double rate = 0;
            double left;
            do {
                double ample = rate * length / width / ampleSweeps(network);
                int count = replicas.orElse(width * (int) Math.max(1, Math.min((double) most / width, ample)));
                double began = search.seconds();
                long sweeps = annealUntil(search, count, began + length, GROWTH * ampleSweeps(network));
                rate = (double) count * sweeps / (search.seconds() - began);
                left = seconds * (1 - LAST_SHARE) - search.seconds();
                length = hasty && left > (GROWTH + 1) * GROWTH * length ? GROWTH * length : left;
            } while (!search.isOver() && left > seconds * FIRST_SHARE);
        }

        /** If the backend proves faster than it measured, the limit on sweeps leaves time for a wider annealing. */
        private static long annealUntil(Search search, int count, double deadline, double mostSweeps) {
            return search.anneal(count, stage -> {
                double left = deadline - search.seconds();
                double sweeps = search.sweepsIn(left, count);
                int stages = Search.STAGES - stage;
                boolean unmeasured = sweeps == 0;
                // With fewer sweeps than stages, some stages are left out, evenly.
                boolean due = unmeasured || (stages - 1) % (int) Math.max(1, stages / sweeps) == 0;
                return left > 0 && due ? (int) Math.max(1, Math.min(mostSweeps / Search.STAGES, sweeps / stages)) : 0;
            });
        }
    }
}
