package sigmapi.engine.cpu;

import java.util.List;
import java.util.stream.IntStream;
import sigmapi.engine.Headroom;
import sigmapi.model.CompleteSets;
import sigmapi.model.Heap;
import sigmapi.model.ListedSets;
import sigmapi.model.Network;
import sigmapi.model.Numbers;
import sigmapi.model.SetGroup;
import sigmapi.model.Topology;
import sigmapi.model.Weights;
import sigmapi.model.Width;

/** Every weight of a network, in a {@link Layer} for each size, widened before any could overflow. */
final class HeldWeights implements Numbers {
    /** Weights that fill more of their width are widened, so that looking for the peak stays rare. */
    private static final double FULL = 0.875;

    private final Topology sets;
    private final double growth;
    private final List<Layer> layers;
    private Width width;
    /** No weight is larger. */
    private double bound;

    HeldWeights(Network network) {
        sets = network.topology();
        growth = Headroom.growth(network);
        width = network.isExact() && sets instanceof CompleteSets ? Width.INT16 : Width.FLOAT64;
        Heap.require("holding " + sets.exactCount() + " weights", bytes(width));
        layers = sets.sizes().stream().map(this::blankLayer).toList();
        if (!(network.weights() instanceof Weights.Sums sums && sums.bound(1) == 0)) {
            load(Expansion.of(network));
        }
    }

    List<Layer> layers() {
        return layers;
    }

    long bytes() {
        return (long) bytes(width);
    }

    /** Makes room for one more update, or throws a {@link sigmapi.model.NoRoomException} and changes nothing. */
    void reserveUpdate() {
        if (bound + growth > width.limit()) {
            bound = peak();
            widenFor(bound / FULL);
        }
        bound += growth;
    }

    @Override
    public long size() {
        return layers.stream().mapToLong(Layer::count).sum();
    }

    @Override
    public void read(long from, int count, double[] into) {
        copy(from, count, into, Layer::read);
    }

    @Override
    public double peak() {
        return layers.stream().mapToDouble(Layer::peak).reduce(0, Math::max);
    }

    private Layer blankLayer(int size) {
        int neurons = sets.neurons();
        if (sets instanceof ListedSets listed) {
            return new ListedLayer(neurons, listed.groups().get(sets.sizes().indexOf(size)));
        }
        if (size == 1) {
            int[] everyNeuron = IntStream.range(0, neurons).toArray();
            return new ListedLayer(neurons, SetGroup.ofSorted(1, everyNeuron));
        }
        return new CompleteLayer(neurons, size, width);
    }

    private double bytes(Width wanted) {
        double bytes = 0;
        for (int size : sets.sizes()) {
            bytes += sets instanceof CompleteSets && size > 1
                    ? CompleteLayer.bytes(sets.neurons(), size, wanted)
                    : (double) sets.count(size) * Double.BYTES;
        }
        return bytes;
    }

    private void load(Numbers source) {
        long size = source.size();
        double[] piece = new double[(int) Math.min(size, PIECE)];
        for (long from = 0; from < size; from += PIECE) {
            int count = (int) Math.min(PIECE, size - from);
            source.read(from, count, piece);
            bound = Math.max(bound, Vectors.peak(piece, count));
            widenFor(bound);
            copy(from, count, piece, Layer::write);
        }
    }

    private void widenFor(double peak) {
        if (peak > width.limit()) {
            Width wider = Width.holding(peak);
            Heap.require("widening the weights to " + wider.bytes() + " bytes each", bytes(wider) - bytes(width));
            layers.forEach(layer -> layer.widen(wider));
            width = wider;
        }
    }

    private void copy(long from, int count, double[] values, Copy copy) {
        long start = 0;
        for (Layer layer : layers) {
            long first = Math.max(from, start);
            long end = Math.min(from + count, start + layer.count());
            if (first < end) {
                copy.run(layer, first - start, (int) (end - first), values, (int) (first - from));
            }
            start += layer.count();
        }
    }

    @FunctionalInterface
    private interface Copy {
        void run(Layer layer, long from, int count, double[] values, int at);
    }
}
