package sigmapi;

import sigmapi.model.Network;
import sigmapi.model.Weights;

/** Rough seconds for a job on each backend and form, start-up included. Only their order matters. */
record CostModel(Network network, Job job) {
    /** Learning steps, and probes to recall. */
    record Job(double steps, double probes) {}

    double seconds(Backend backend, Form form) {
        double patterns =
                network.weights() instanceof Weights.Sums sums ? sums.basis().count() : 0;
        double passes = job.steps() + 3 * job.probes();
        double cells = form == Form.OVERLAPS
                ? 4 * patterns * network.neurons()
                : network.topology().exactCount().doubleValue();
        return switch (backend) {
            case CUDA -> 0.6 + passes * (1e-5 + cells / 5e11);
            case REFERENCE -> form == Form.WEIGHTS ? 0 : 1;
            case CPU, AUTO -> passes * cells / (2e9 * Runtime.getRuntime().availableProcessors());
        };
    }
}
