package sigmapi;

import sigmapi.model.CompleteSets;
import sigmapi.model.Model;
import sigmapi.model.Network;
import sigmapi.model.Provenance;
import sigmapi.model.Rule;
import sigmapi.model.Weights;

/**
 * Rough seconds for a job on each backend and form, start-up included. Only their order matters. Rates are in
 * nanoseconds, fitted to one core of a server processor and to a data-centre card.
 */
final class CostModel {
    private static final double CUDA_START = 0.45e9;
    private static final double CUBLAS_START = 0.4e9;
    private static final double FILE_BYTE = 1;
    /** The share of a probe's neurons that flip. */
    private static final double FLIPS = 0.08;
    /** The share of steps that have an error, after the first two epochs. */
    private static final double LATE_LEARNING = 0.2;

    /**
     * Learning steps, and probes to recall.
     *
     * @param saves whether the network is likely to be written to a file afterwards
     */
    record Job(double steps, double probes, boolean saves) {
        static Job recall(int probes) {
            return new Job(0, probes, false);
        }

        /** Epochs grow with the load and the margin. The Hebb rule takes about one, to count the stable patterns. */
        static Job training(Model model) {
            Provenance settings = model.provenance();
            int patterns = model.patterns().count();
            double load = patterns / model.network().topology().maxDegree();
            double epochs = load > 1 ? settings.maxEpochs() : 2.5 + 30 * Math.sqrt(load) * (1 + settings.margin());
            boolean perceptron = settings.rule() == Rule.PERCEPTRON;
            return new Job(patterns * (perceptron ? Math.min(epochs, settings.maxEpochs()) : 1), 0, true);
        }
    }

    private final Job job;
    private final boolean exact;
    private final boolean complete;
    private final double n;
    private final double weights;
    private final double degree;
    private final double size;
    /** The patterns that the weights sum over, or 0 if they are explicit. */
    private final double t;
    /** The patterns that have error sums, and those that have any term at all. */
    private final double corrected;

    private final double summed;

    CostModel(Network network, Job job) {
        this.job = job;
        exact = network.isExact();
        complete = network.topology() instanceof CompleteSets;
        n = network.neurons();
        weights = network.topology().exactCount().doubleValue();
        degree = network.topology().maxDegree();
        size = network.topology().maxSize();
        if (network.weights() instanceof Weights.Sums sums) {
            t = sums.basis().count();
            corrected = sums.errorSums().peak() > 0 ? t : 0;
            summed = Math.max(corrected, sums.hebbCount());
        } else {
            t = 0;
            corrected = 0;
            summed = 0;
        }
    }

    double seconds(Backend backend, Form form) {
        boolean overlaps = form == Form.OVERLAPS;
        double computing =
                switch (backend) {
                    case CUDA -> CUDA_START + (overlaps ? cudaOverlaps() : cudaWeights());
                    case CPU, AUTO -> overlaps ? cpuOverlaps() : cpuWeights();
                    // The literal weights form is the one to prefer, wherever it fits.
                    case REFERENCE -> overlaps ? Double.MAX_VALUE : 0;
                };
        double fileBytes = overlaps ? t * n : weights * (exact ? 1.5 : Double.BYTES);
        return (computing + (job.saves() ? fileBytes * FILE_BYTE : 0)) / 1e9;
    }

    private double cpuWeights() {
        double stems = complete ? weights * size / n : 0;
        double pass = 8 * stems + weights * (complete ? (exact ? 0.2 : 0.6) : 4.5);
        double sums = exact ? 0.01 * summed + 0.1 * corrected : 0.25 * (summed + corrected);
        double loads = t == 0 || summed > 0 ? 1 : 0.1;
        double serial = weights * (6 * loads + (job.saves() ? 4 : 0)) + job.steps() * (2500 + 6 * n);
        double probe = pass + FLIPS * n * degree * (size == 2 && n > 1000 ? 12 : 4);
        return serial + (weights * sums + job.steps() * pass + job.probes() * probe) / cores(pass);
    }

    /** A step only looks at the steps with errors since its pattern's last turn. */
    private double cpuOverlaps() {
        double pair = exact ? 25 + 0.12 * n : 0.75 * size * n;
        double pairs = t * (Math.min(job.steps() / 2, t) + LATE_LEARNING * Math.max(0, job.steps() - 2 * t));
        double probe = t * n * (exact ? (corrected > 0 ? 2.2 : 1) : 3 * size);
        double serial = 5 * t * n + job.steps() * (4000 + 2 * n);
        return serial + (pairs * pair + job.probes() * probe) / cores(t * pair);
    }

    private double cudaWeights() {
        double pass = weights * (complete ? (exact ? 0.0012 : 0.006) : 0.013);
        double load = weights * (t == 0 ? 1 : (exact ? 0.0005 : 0.01) * (summed + 4 * corrected) / 64);
        double listing = complete ? 0 : 5 * weights * size;
        return load + listing + job.steps() * (1e4 + pass) + job.probes() * (pass + FLIPS * n * degree * 0.02);
    }

    private double cudaOverlaps() {
        double step = exact ? 2000 + 5e-5 * t * n : 7000 + 1.5e-4 * size * t * n;
        return CUBLAS_START + 2 * corrected * n + job.steps() * step + job.probes() * t * n * (exact ? 0.01 : 0.03);
    }

    /** Short pieces of work cannot use many cores. */
    private static double cores(double nanos) {
        return Math.min(Runtime.getRuntime().availableProcessors(), Math.max(2, Math.sqrt(nanos / 1e4)));
    }
}
