package sigmapi.cli;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sigmapi.Dynamics;

/** The options that say how recall moves. */
final class DynamicsOptions {
    @Option(
            names = "--mode",
            paramLabel = "MODE",
            description = "cyclic (the default): neuron after neuron. random: in a fresh order each sweep."
                    + " sync: all at once, which may end in a cycle.")
    Dynamics.Mode mode = Dynamics.Mode.CYCLIC;

    @Option(names = "--self-coupling", paramLabel = "S", description = "Add S times a neuron's own value to its field.")
    double selfCoupling;

    @Option(
            names = "--temperature",
            paramLabel = "T",
            description = "Let neurons flip by chance, the more the higher T.")
    double temperature;

    @Option(
            names = "--max-sweeps",
            paramLabel = "N",
            description = "Stop after N sweeps (default: " + Dynamics.DEFAULT_MAX_SWEEPS
                    + " with sync or a temperature, otherwise no limit).")
    @Nullable
    Integer maxSweeps;

    @Option(names = "--clamp", description = "Hold the known neurons, and change only those marked ?.")
    boolean clamp;

    @Option(names = "--trace", description = "Show the flips and the energy of each sweep.")
    boolean trace;

    Dynamics dynamics(long seed) {
        OptionalInt limit = maxSweeps == null ? OptionalInt.empty() : OptionalInt.of(maxSweeps);
        return new Dynamics(mode, selfCoupling, temperature, limit, clamp, trace, seed);
    }
}
