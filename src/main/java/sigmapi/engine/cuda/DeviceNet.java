package sigmapi.engine.cuda;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import jcuda.Pointer;
import sigmapi.engine.Headroom;
import sigmapi.model.Binomials;
import sigmapi.model.Dilation;
import sigmapi.model.ListedSets;
import sigmapi.model.Network;
import sigmapi.model.SetGroup;
import sigmapi.model.Topology;
import sigmapi.model.Weights;
import sigmapi.model.Width;

/** A network in the weights form on the device: the Net struct of net.cuh, and all that it points to. */
final class DeviceNet {
    private static final int COMPLETE_THREADS = 512;
    private static final int LISTED_THREADS = 1024;
    private static final int LISTED_SETS_PER_WARP = 128;
    /** More would take room from the L1 cache, which loads in flight need. */
    private static final int COMPLETE_CACHE_BYTES = 68 << 10;

    private static final int LISTED_CACHE_BYTES = 160 << 10;
    private static final int STATIC_SHARED_BYTES = 1 << 10;
    private static final int FIXED_POINT_BITS = 61;
    /** Leaves 16 of the 93 bits below the tie band, for the roundings of many terms. */
    private static final double FIXED_POINT_RANGE = 0x1p77;

    private final Arena arena;
    private final Network network;
    private final Topology sets;
    private final boolean listed;
    private final double growth;
    private final double fieldPerWeight;
    private final double reach;
    private final DeviceWeights weights;
    private final Buffer groups;
    private final Buffer binomials;
    private final Buffer levels;
    private Bands bands;
    /** No weight is larger. */
    private double bound;

    DeviceNet(Arena arena, Network network) {
        this.arena = arena;
        this.network = network;
        sets = network.topology();
        listed = sets instanceof ListedSets;
        growth = Headroom.growth(network);
        reach = Math.max(1, network.dilation().reach());
        fieldPerWeight = sets.maxDegree() * Math.pow(reach, sets.maxSize() - 1);
        bound = network.weights() instanceof Weights.Explicit explicit
                ? explicit.values().peak()
                : 0;
        DeviceWeights.requireRoom(
                arena.gpu(), sets.exactCount().doubleValue() * safeWidth().bytes());
        weights = new DeviceWeights(arena, sets, safeWidth());
        groups = arena.copyOf(groupTable());
        binomials = arena.copyOf(binomialTable());
        levels = arena.copyOf(levels(network.dilation()));
        bands = cutIntoBands(weights.width());
        if (network.weights() instanceof Weights.Explicit explicit) {
            weights.write(explicit.values(), weights.width());
        } else if (network.weights() instanceof Weights.Sums sums) {
            expand(sums);
        }
    }

    /** Both values of y for each neuron, and for one more that is always 1. */
    static double[] levels(Dilation dilation) {
        double[] levels = new double[2 * (dilation.neurons() + 1)];
        for (int i = 0; i < levels.length; i++) {
            levels[i] = i / 2 < dilation.neurons() ? dilation.y(i / 2, i % 2 * 2 - 1) : 1;
        }
        return levels;
    }

    DeviceWeights weights() {
        return weights;
    }

    /** The struct, for kernels that run before any weight has taken {@code steps} more steps. */
    Struct.Net struct(int steps) {
        return new Struct.Net(
                sets.neurons(),
                weights.width().bytes(),
                groups,
                sets.sizes().size(),
                bands.table(),
                bands.count(),
                binomials,
                levels,
                network.tieBand(),
                fieldScale(steps),
                cachedFields());
    }

    /** The length of arrays over neurons. */
    int slots() {
        return sets.neurons() + 1;
    }

    /** Whether fields are sums in fixed point, of 16 bytes, and not plain longs. */
    boolean isReal() {
        return weights.width() == Width.FLOAT64;
    }

    /** The type of sums.cuh that keeps a probe's fields. A flip adds up to twice a field to another. */
    String fieldsInRecall() {
        if (isReal()) {
            return "Real";
        }
        return cachedFields() == slots() && 3 * bound * fieldPerWeight < Integer.MAX_VALUE ? "Small" : "Whole";
    }

    /** The scale of fields in fixed point, or 0 if they are plain longs. */
    double fieldScale(int steps) {
        return isReal() ? scaleFor((bound + steps * growth) * fieldPerWeight) : 0;
    }

    double energyScale() {
        return scaleFor(bound * fieldPerWeight * reach * sets.neurons());
    }

    void tookLearningSteps(long steps) {
        bound += steps * growth;
    }

    void widen() {
        Bands wider = cutIntoBands(weights.wider());
        weights.widen();
        use(wider);
    }

    /** The variant of a pass, as variants.cuh names it. */
    Kernel pass(String file) {
        return arena.gpu().kernel(file, file + layout() + weights.width().bytes());
    }

    /** The grid for passes over this many states at once. */
    Kernel.Shape passShape(int states) {
        long tiles = listed ? Kernel.ceilDiv(sets.count(), LISTED_SETS_PER_WARP) : bands.tiles();
        long blocks = Math.min(tiles, Kernel.ceilDiv(arena.gpu().card().multiprocessors(), states));
        return new Kernel.Shape((int) blocks, states, listed ? LISTED_THREADS : COMPLETE_THREADS, sharedBytes());
    }

    String layout() {
        return listed ? "Listed" : "Complete";
    }

    int sharedBytes() {
        return (cachedFields() + cachedFields() / Kernel.WARP) * Integer.BYTES;
    }

    private int cachedFields() {
        int bytes = Math.min(
                listed ? LISTED_CACHE_BYTES : COMPLETE_CACHE_BYTES,
                arena.gpu().card().sharedBytes() - STATIC_SHARED_BYTES);
        return isReal() ? 0 : Math.min(slots(), bytes / Integer.BYTES / (Kernel.WARP + 1) * Kernel.WARP);
    }

    /** See FixedPoint in sums.cuh. */
    private double scaleFor(double largest) {
        if (!network.isExact() && largest > network.tieBand() * FIXED_POINT_RANGE) {
            return -1;
        }
        int exponent = FIXED_POINT_BITS - 1 - Math.getExponent(largest);
        return Math.scalb(1.0, Math.min(Double.MAX_EXPONENT, exponent));
    }

    private Width safeWidth() {
        return network.isExact() ? Width.holding(bound + growth) : Width.FLOAT64;
    }

    /** How large the weights are only shows when they are worked out, so a first try may be too narrow. */
    private void expand(Weights.Sums sums) {
        if (sums.bound(1) == 0) {
            return;
        }
        try (Arena scratch = new Arena(arena.gpu())) {
            Expander expander = new Expander(scratch, sums, network.dilation().isPlain());
            bound = expander.fill(this);
            if (safeWidth() != weights.width()) {
                weights.restart(safeWidth());
                use(cutIntoBands(weights.width()));
                expander.fill(this);
            }
        }
    }

    private Bands cutIntoBands(Width width) {
        int warps = arena.gpu().card().multiprocessors() * COMPLETE_THREADS / Kernel.WARP;
        return listed ? new Bands(arena.allocate(0), 0, 0) : Bands.of(arena, sets, weights.rows(), width, warps);
    }

    private void use(Bands others) {
        arena.free(bands.table());
        bands = others;
    }

    private long[] groupTable() {
        List<Struct.Group> table = new ArrayList<>();
        for (int size : sets.sizes()) {
            int group = table.size();
            Buffer members =
                    sets instanceof ListedSets list ? members(list.groups().get(group)) : Buffer.NONE;
            table.add(new Struct.Group(size, sets.count(size), weights.table(group), members));
        }
        return Layout.ofAll(table);
    }

    /** Member after member, in two bytes where that is enough, as listed.cuh reads them. */
    private Buffer members(SetGroup group) {
        Width width = sets.neurons() <= 1 << Short.SIZE ? Width.INT16 : Width.INT32;
        long columnBytes = (long) group.count() * width.bytes();
        arena.gpu().require("listing the sets", (double) columnBytes * group.size(), 0, "list fewer sets");
        Buffer buffer = arena.allocate(columnBytes * group.size());
        IntBuffer all = group.members();
        short[] narrow = new short[width == Width.INT16 ? group.count() : 0];
        int[] wide = new int[group.count() - narrow.length];
        for (int k = 0; k < group.size(); k++) {
            for (int set = 0; set < narrow.length; set++) {
                narrow[set] = (short) all.get(set * group.size() + k);
            }
            for (int set = 0; set < wide.length; set++) {
                wide[set] = all.get(set * group.size() + k);
            }
            buffer.from(k * columnBytes).write(wide.length > 0 ? Pointer.to(wide) : Pointer.to(narrow), columnBytes);
        }
        return buffer;
    }

    private long[] binomialTable() {
        long[] table = new long[listed ? 0 : sets.maxSize() * slots()];
        for (int i = 0; i < table.length; i++) {
            table[i] = Binomials.choose(i % slots(), i / slots());
        }
        return table;
    }
}
