package sigmapi.engine.cpu;

import java.util.Arrays;
import java.util.stream.IntStream;
import sigmapi.model.Heap;
import sigmapi.model.Network;
import sigmapi.model.Numbers;
import sigmapi.model.Topology;
import sigmapi.model.Weights;

/** The weights that sums over patterns stand for, worked out as they are read. */
public final class Expansion implements Numbers {
    private final Topology sets;
    private final int hebbCount;
    private final double[][] y;
    private final double[][] c;

    private Expansion(Network network, Weights.Sums sums) {
        Heap.require("working out the weights", 2.0 * Double.BYTES * sums.errorSums().size());
        int n = network.neurons();
        sets = network.topology();
        hebbCount = sums.hebbCount();
        y = new double[sums.basis().count()][];
        c = new double[y.length][n];
        Arrays.setAll(y, s -> network.dilation().y(sums.basis().row(s)));
        for (int s = 0; s < y.length; s++) {
            sums.errorSums().read((long) s * n, n, c[s]);
        }
    }

    /** The network's weights one by one. */
    public static Numbers of(Network network) {
        if (network.weights() instanceof Weights.Sums sums) {
            return new Expansion(network, sums);
        }
        return ((Weights.Explicit) network.weights()).values();
    }

    @Override
    public long size() {
        return sets.count();
    }

    @Override
    public void read(long from, int count, double[] into) {
        IntStream.range(0, (count + 1023) / 1024).parallel().forEach(piece -> {
            int start = piece * 1024;
            sets.forEach(from + start, Math.min(1024, count - start), (r, set) -> into[(int) (r - from)] = weight(set));
        });
    }

    private double weight(int[] set) {
        double weight = 0;
        for (int s = 0; s < y.length; s++) {
            double value = 1;
            double slope = s < hebbCount ? 1 : 0;
            for (int k : set) {
                slope = slope * y[s][k] + value * c[s][k];
                value *= y[s][k];
            }
            weight += slope;
        }
        return weight;
    }
}
