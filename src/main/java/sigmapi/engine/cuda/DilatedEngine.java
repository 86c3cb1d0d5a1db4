package sigmapi.engine.cuda;

import sigmapi.engine.Lesson;
import sigmapi.engine.cuda.Blas.Matrix;
import sigmapi.model.Network;
import sigmapi.model.Width;

/** A dilated network in the overlap form on the device: the kernels dilated_*.cu, around products of doubles. */
final class DilatedEngine extends OverlapEngine {
    private static final String FIELDS = "dilated_fields";
    private static final int CHAIN_THREADS = 512;

    /** Device memory for a batch of states. Each part has a layer for every power. */
    private record Room(Buffer raised, Buffer overlaps, Buffer coefficients, Buffer products) {}

    private final int powers;
    /** The rows of a factor: each pattern, and then its error sums. */
    private final int pairs;

    private final Buffer factors;
    private final Struct.DilatedSums sums;
    private final Room room;
    private final Buffer fields;
    private final Struct.Chain chain;

    DilatedEngine(Arena arena, Network network, Lesson lesson) {
        super(arena, network, lesson);
        powers = network.topology().maxSize();
        pairs = 2 * basis.count();
        requireRoom(
                arena,
                "the overlap form",
                (double) layers(pairs, neurons) + (double) (blockLength + 1) * bytesPerState());
        factors = arena.zeros(layers(pairs, neurons));
        long sizes = network.topology().sizes().stream()
                .mapToLong(size -> 1L << size)
                .sum();
        Buffer levels = arena.copyOf(DeviceNet.levels(network.dilation()));
        sums = new Struct.DilatedSums(
                neurons, basis.count(), hebbCount, sizes, powers, network.tieBand(), levels, factors);
        room = room(arena, blockLength);
        fields = arena.allocate((long) blockLength * neurons * Double.BYTES);
        Struct.Pairs weighed = new Struct.Pairs(arena.allocate(layers(2, BLOCK)), 1, BLOCK);
        chain = new Struct.Chain(fields, arena.allocate((long) blockLength * neurons), weighed);
        raise(Struct.Patterns.copyOf(basis, arena), 0, basis.count(), factors, pairs);
        loadErrorSums();
    }

    @Override
    double makeRoom(double peak) {
        return Double.POSITIVE_INFINITY;
    }

    @Override
    void queue(Struct.Block block, double bound) {
        int count = block.count();
        findOverlaps(lesson.patterns(), block.first(), count, room, powers - 1);
        findCoefficients(count, room);
        findProducts(count, room);
        kernel(FIELDS, "dilatedBlockFields").loop(neurons, count, sums, room.products(), lesson, block, fields);
        long useful = Math.max(count, Kernel.ceilDiv(neurons, CHAIN_THREADS / Kernel.WARP));
        int blocks = (int) Math.min(useful, arena.gpu().card().multiprocessors());
        kernel("dilated_chain", "dilatedChain")
                .launchTogether(
                        new Kernel.Shape(blocks, 1, CHAIN_THREADS, 0),
                        sums,
                        pairs(room.overlaps(), count),
                        lesson,
                        block,
                        chain,
                        peakOnDevice);
    }

    @Override
    void copyErrorSums(long from, int count, Buffer flat, Width width, boolean inward) {
        kernel(FIELDS, "copyDilatedSums").loop(count, 1, sums, from, count, flat, width.bytes(), inward);
    }

    /** Two rooms, since recall ends with the energies. */
    @Override
    long bytesPerState() {
        return 4 * layers(1, neurons + 1 + pairs);
    }

    @Override
    Buffer fieldsOf(Page page) {
        Room batch = overlapsOf(page, powers - 1);
        findCoefficients(page.count(), batch);
        findProducts(page.count(), batch);
        Buffer result = page.arena().zeros(page.count() * (neurons + 1L) * Double.BYTES);
        kernel(FIELDS, "dilatedFields").loop(neurons, page.count(), sums, batch.products(), page.states(), result);
        return result;
    }

    @Override
    Buffer energiesOf(Page page) {
        Struct.Pairs overlaps = pairs(overlapsOf(page, powers).overlaps(), page.count());
        Buffer energies = page.arena().allocate((long) page.count() * Double.BYTES);
        kernel(FIELDS, "dilatedEnergies").launch(page.blockEach(Kernel.LOOP_THREADS), sums, overlaps, energies);
        return energies;
    }

    @Override
    void settle(Page page, Struct.Probes probes) {
        Room batch = overlapsOf(page, powers - 1);
        findCoefficients(page.count(), batch);
        kernel("dilated_recall", "dilatedRecall")
                .launch(
                        page.blockEach(recallThreads(page, (double) neurons * Kernel.WARP)),
                        sums,
                        pairs(batch.overlaps(), page.count()),
                        pairs(batch.coefficients(), page.count()),
                        probes);
    }

    private Room overlapsOf(Page page, int degree) {
        Room batch = room(page.arena(), page.count());
        findOverlaps(page.states(), 0, page.count(), batch, degree);
        return batch;
    }

    private void findOverlaps(Struct.Patterns states, int first, int count, Room into, int degree) {
        raise(states, first, count, into.raised(), count);
        for (int q = 0; q < degree; q++) {
            blas.timesTransposed(
                    layer(into.raised(), q, count, neurons),
                    layer(factors, q, pairs, neurons),
                    layer(into.overlaps(), q, count, pairs).data());
        }
    }

    private void findCoefficients(int count, Room batch) {
        kernel(FIELDS, "dilatedCoefficients")
                .loop(
                        basis.count(),
                        count,
                        sums,
                        pairs(batch.overlaps(), count),
                        pairs(batch.coefficients(), count),
                        firstWrong);
    }

    private void findProducts(int count, Room batch) {
        for (int q = 0; q < powers; q++) {
            blas.times(
                    layer(batch.coefficients(), q, count, pairs),
                    layer(factors, q, pairs, neurons),
                    layer(batch.products(), q, count, neurons).data());
        }
    }

    private void raise(Struct.Patterns patterns, int first, int count, Buffer into, int rowsPerLayer) {
        kernel(FIELDS, "raisePatterns")
                .loop((long) count * neurons, 1, sums, patterns, first, count, into, (long) rowsPerLayer * neurons);
    }

    private Room room(Arena owner, int states) {
        return new Room(
                owner.allocate(layers(states, neurons)),
                owner.allocate(layers(states, pairs)),
                owner.allocate(layers(states, pairs)),
                owner.allocate(layers(states, neurons)));
    }

    private Struct.Pairs pairs(Buffer values, int states) {
        return new Struct.Pairs(values, states, basis.count());
    }

    /** The bytes of a matrix for each power. */
    private long layers(int rows, int columns) {
        return (long) powers * rows * columns * Double.BYTES;
    }

    private static Matrix layer(Buffer layers, int q, int rows, int columns) {
        return new Matrix(layers.from((long) q * rows * columns * Double.BYTES), rows, columns);
    }
}
