package sigmapi;

import java.util.Optional;
import java.util.OptionalInt;
import sigmapi.engine.Course;
import sigmapi.model.Probes;
import sigmapi.model.Require;

/**
 * How recall moves. Start from {@link #CYCLIC} and change what you need.
 *
 * @param selfCoupling s ≥ 0, which adds s·x_j to A_j
 * @param temperature T ≥ 0. Above 0, x_j becomes 1 with probability 1 / (1 + exp(−2 α_j A_j / T)).
 * @param maxSweeps where absent, dynamics that may never settle stop after {@link #DEFAULT_MAX_SWEEPS}
 * @param clamp whether the known neurons of a probe stay as they are
 * @param trace whether to record every sweep
 * @param seed for unknown neurons, random orders and temperature
 */
public record Dynamics(
        Mode mode,
        double selfCoupling,
        double temperature,
        OptionalInt maxSweeps,
        boolean clamp,
        boolean trace,
        long seed) {

    public static final int DEFAULT_MAX_SWEEPS = 1000;

    /** Neuron after neuron, in order, until nothing changes. */
    public static final Dynamics CYCLIC =
            new Dynamics(Mode.CYCLIC, 0, 0, OptionalInt.empty(), false, false, Trainer.DEFAULT_SEED);

    /** The order in which neurons change. */
    public enum Mode {
        /** One at a time, from the first to the last. */
        CYCLIC,
        /** One at a time, in a fresh order each sweep. */
        RANDOM,
        /** All at once, from the same old state. This may end in a cycle. */
        SYNC
    }

    public Dynamics {
        Require.fromZero("the self-coupling", selfCoupling);
        Require.fromZero("the temperature", temperature);
        Require.fromOne("the sweep limit", maxSweeps.orElse(1));
    }

    public Dynamics withMode(Mode other) {
        return new Dynamics(other, selfCoupling, temperature, maxSweeps, clamp, trace, seed);
    }

    public Dynamics withSelfCoupling(double other) {
        return new Dynamics(mode, other, temperature, maxSweeps, clamp, trace, seed);
    }

    public Dynamics withTemperature(double other) {
        return new Dynamics(mode, selfCoupling, other, maxSweeps, clamp, trace, seed);
    }

    public Dynamics withMaxSweeps(int other) {
        return new Dynamics(mode, selfCoupling, temperature, OptionalInt.of(other), clamp, trace, seed);
    }

    public Dynamics withClamp(boolean other) {
        return new Dynamics(mode, selfCoupling, temperature, maxSweeps, other, trace, seed);
    }

    public Dynamics withTrace(boolean other) {
        return new Dynamics(mode, selfCoupling, temperature, maxSweeps, clamp, other, seed);
    }

    public Dynamics withSeed(long other) {
        return new Dynamics(mode, selfCoupling, temperature, maxSweeps, clamp, trace, other);
    }

    Course course(Probes probes) {
        boolean alwaysSettles = mode != Mode.SYNC && temperature == 0;
        int limit = maxSweeps.orElse(alwaysSettles ? Integer.MAX_VALUE : DEFAULT_MAX_SWEEPS);
        Course.Heat heat = temperature > 0 ? new Course.Heat(temperature, temperature, limit) : Course.Heat.NONE;
        return new Course(
                mode == Mode.RANDOM,
                selfCoupling,
                heat,
                seed,
                0,
                limit,
                clamp ? Optional.of(probes.known()) : Optional.empty());
    }
}
