package sigmapi.engine.cpu;

import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import sigmapi.model.Network;
import sigmapi.model.Numbers;
import sigmapi.model.Topology;
import sigmapi.model.Weights;

/** The weights that sums over patterns stand for, worked out on all cores as they are read. */
public final class Expansion implements Numbers {
    private static final int SETS_A_TASK = 4096;

    private final Topology sets;
    /** Gives each task a function of its own from a set to its weight. */
    private final Supplier<ToDoubleFunction<int[]>> scales;

    private Expansion(Topology sets, Supplier<ToDoubleFunction<int[]>> scales) {
        this.sets = sets;
        this.scales = scales;
    }

    /** The network's weights one by one, whatever their form. */
    public static Numbers of(Network network) {
        if (!(network.weights() instanceof Weights.Sums sums)) {
            return ((Weights.Explicit) network.weights()).values();
        }
        if (network.dilation().isPlain()) {
            return new Expansion(network.topology(), new PlainExpansion(sums)::scale);
        }
        return new Expansion(network.topology(), new DilatedExpansion(sums, network.dilation())::scale);
    }

    @Override
    public long size() {
        return sets.count();
    }

    @Override
    public void read(long from, int count, double[] into) {
        IntStream.range(0, -Math.floorDiv(-count, SETS_A_TASK)).parallel().forEach(task -> {
            int start = task * SETS_A_TASK;
            ToDoubleFunction<int[]> scale = scales.get();
            sets.forEach(from + start, Math.min(SETS_A_TASK, count - start), (index, set) -> {
                into[(int) (index - from)] = scale.applyAsDouble(set);
            });
        });
    }
}
