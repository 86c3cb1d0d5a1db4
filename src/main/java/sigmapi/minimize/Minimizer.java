package sigmapi.minimize;

import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import sigmapi.Backend;
import sigmapi.Landscape;
import sigmapi.Trainer;
import sigmapi.model.BadInputException;
import sigmapi.model.Heap;
import sigmapi.model.Network;
import sigmapi.model.Patterns;
import sigmapi.model.Problem;
import sigmapi.model.Require;

/**
 * Looks for the best state of a {@link Problem} by annealing many replicas at once.
 *
 * <pre>{@code
 * Solution best = new Minimizer().seconds(5).minimize(ProblemFile.read(Path.of("G22"), true));
 * }</pre>
 *
 * <p>Unless {@link #seconds} is set, the result depends only on the problem and the settings, and is the same on every
 * backend. Each setter returns this minimizer.
 */
public final class Minimizer {
    private static final int MOST_REPLICAS = 1 << 20;
    /** A replica is held a few times over while it is moved and resampled, with some objects around it. */
    private static final int COPIES = 6;

    private static final int BYTES_A_REPLICA = 256;

    private Backend backend = Backend.AUTO;
    private long seed = Trainer.DEFAULT_SEED;
    private OptionalInt replicas = OptionalInt.empty();
    private OptionalInt sweeps = OptionalInt.empty();
    private OptionalDouble seconds = OptionalDouble.empty();
    private OptionalDouble target = OptionalDouble.empty();
    private BooleanSupplier cancelled = () -> false;

    /** {@link Backend#AUTO} takes CUDA for a search that would keep the processor busy for about a second. */
    public Minimizer backend(Backend other) {
        backend = other;
        return this;
    }

    /** Seeds the starting states and the heat. */
    public Minimizer seed(long other) {
        seed = other;
        return this;
    }

    /** Anneals this many states side by side. By default they follow from the size of the problem. */
    public Minimizer replicas(int count) {
        replicas = OptionalInt.of(Require.fromOneTo(MOST_REPLICAS, "the number of replicas", count));
        return this;
    }

    /** Cools each replica over this many sweeps. By default they follow from the size of the problem. */
    public Minimizer sweeps(int count) {
        sweeps = OptionalInt.of(Require.fromOne("the sweep count", count));
        return this;
    }

    /** Searches for this long, with the replicas and sweeps that suit the backend. */
    public Minimizer seconds(double time) {
        seconds = OptionalDouble.of(Require.aboveZero("the search time", time));
        return this;
    }

    /** Stops as soon as the problem's value is this good. */
    public Minimizer target(double value) {
        target = OptionalDouble.of(Require.finite("the target", value));
        return this;
    }

    /** Ends the search, with the best state so far, once this is true. Interrupting the thread does the same. */
    public Minimizer cancelWhen(BooleanSupplier condition) {
        cancelled = condition;
        return this;
    }

    /**
     * Searches.
     *
     * @throws BadInputException before any long work, if the settings or the memory do not allow it
     */
    public Solution minimize(Problem problem) {
        Embedding embedding = new Embedding(problem);
        Network network = embedding.network();
        Effort effort = effort(network);
        double bytes = BYTES_A_REPLICA + (double) COPIES * Long.BYTES * Patterns.stride(network.neurons());
        Heap.require("holding the replicas", bytes * replicas.orElse(1));
        try (Landscape landscape = new Landscape(network, backend, effort.cpuSeconds(network))) {
            Search search = new Search(new Search.Goal(problem, target, cancelled), embedding, landscape, seed);
            effort.spend(search, network, landscape.placement().backend());
            return search.finish();
        }
    }

    private Effort effort(Network network) {
        if (seconds.isPresent() && sweeps.isPresent()) {
            throw new BadInputException("both a search time and a sweep count are given: leave one out");
        }
        if (seconds.isPresent()) {
            return new Effort.Timed(seconds.getAsDouble(), replicas, target.isPresent());
        }
        return Effort.Counted.of(replicas, sweeps, network);
    }
}
