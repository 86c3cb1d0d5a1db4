package sigmapi.engine.precision;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sigmapi.engine.Course;
import sigmapi.engine.Engine;
import sigmapi.engine.Settled;
import sigmapi.engine.Sweeps;
import sigmapi.engine.cpu.Expansion;
import sigmapi.engine.reference.LiteralWalker;
import sigmapi.model.Dilation;
import sigmapi.model.Network;
import sigmapi.model.Patterns;
import sigmapi.model.Weights;

/**
 * Keeps recall right in the weights form under an extreme dilation. The fast engines keep each field and add changes to
 * it, so a field that was once huge carries that rounding for good. Where it could pass the tie band, recall here asks
 * the engine for fresh fields after every flip.
 */
public final class FreshRecall implements Engine {
    /** The most that the largest possible field may be, in tie bands, for fields to be kept. */
    private static final double WIDEST_RANGE = 0x1p53;

    private final Engine engine;
    private final Network network;
    /** Found at the first recall after the weights have changed, since it reads them all. */
    private @Nullable Boolean fresh;

    public FreshRecall(Engine engine, Network network) {
        this.engine = engine;
        this.network = network;
    }

    @Override
    public Settled recall(Patterns probes, Course course) {
        if (fresh == null) {
            fresh = isNeeded(network.withWeights(engine.weights()));
        }
        return fresh
                ? new Sweeps(network, course).run(probes, x -> new LiteralWalker(engine, x), false)
                : engine.recall(probes, course);
    }

    /** The gain squares each y, so at the roots of the largest |y| it is the field of unit weights at its largest. */
    private static boolean isNeeded(Network network) {
        Dilation dilation = network.dilation();
        double[] roots = IntStream.range(0, network.neurons())
                .mapToDouble(k -> Math.sqrt(dilation.reach(k)))
                .toArray();
        double largestField = Expansion.of(network).peak() * network.topology().gain(roots);
        return largestField > WIDEST_RANGE * network.tieBand();
    }

    @Override
    public int[] learn(int first, int steps) {
        fresh = null;
        return engine.learn(first, steps);
    }

    @Override
    public double[][] fields(Patterns states) {
        return engine.fields(states);
    }

    @Override
    public double[] energies(Patterns states) {
        return engine.energies(states);
    }

    @Override
    public Weights weights() {
        return engine.weights();
    }

    @Override
    public long bytes() {
        return engine.bytes();
    }

    @Override
    public void close() {
        engine.close();
    }
}
