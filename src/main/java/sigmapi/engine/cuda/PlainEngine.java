package sigmapi.engine.cuda;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import sigmapi.engine.Lesson;
import sigmapi.engine.PlainTerms;
import sigmapi.engine.cuda.Blas.Matrix;
import sigmapi.model.CompleteSets;
import sigmapi.model.Network;
import sigmapi.model.Width;

/** A plain network in the overlap form on the device: the kernels plain_*.cu, around exact int8 products. */
final class PlainEngine extends OverlapEngine {
    private static final String FIELDS = "plain_fields";
    private static final int HISTORY_BYTES = 32;
    private static final int STANDING_BYTES = 48;
    /** Small blocks finish a step sooner, until there are so many that their atomics queue. */
    private static final int FEWEST_CHAIN_THREADS = 256;

    private final PlainSums sums;
    private final PlainProducts products;
    private final Buffer energyTerms;
    private final Buffer fields;
    private final Buffer histories;
    private final Buffer exchange;
    private PlainProducts.Room room;

    PlainEngine(Arena arena, Network network, Lesson lesson) {
        super(arena, network, lesson);
        PlainTerms terms = new PlainTerms((CompleteSets) network.topology());
        sums = new PlainSums(arena, basis, hebbCount, terms, peak());
        products = new PlainProducts(arena.gpu(), sums, terms);
        requireRoom(
                arena,
                "a block of steps",
                (double) blockLength * (products.bytesPerState() + (long) neurons * Long.BYTES));
        energyTerms = arena.copyOf(IntStream.rangeClosed(0, neurons)
                .mapToObj(terms::energy)
                .flatMapToDouble(energy -> DoubleStream.of(energy.onH(), energy.onG(), energy.onHebb()))
                .toArray());
        fields = arena.allocate((long) blockLength * neurons * Long.BYTES);
        histories = arena.allocate((long) neurons * HISTORY_BYTES);
        exchange = arena.allocate((long) BLOCK * BLOCK * Long.BYTES);
        room = products.room(arena, blockLength, sums.digits());
        loadErrorSums();
    }

    @Override
    double makeRoom(double peak) {
        if (peak > PlainSums.limit(sums.digits())) {
            PlainProducts.Room old = room;
            room = products.room(arena, blockLength, sums.digits() + 1);
            old.free(arena);
            sums.addDigit();
        }
        return PlainSums.limit(sums.digits());
    }

    @Override
    void queue(Struct.Block block, double bound) {
        Struct.PlainSums store = sums.struct();
        Struct.Partials partials =
                products.partials(sums.patterns(block.firstInBasis(), block.count()), room, bound, firstWrong);
        kernel(FIELDS, "plainBlockFields")
                .loop(neurons, block.count(), store, partials, lesson, block, exchange, fields);
        kernel("plain_chain", "plainChain")
                .launchTogether(chainShape(), store, room.overlaps(), lesson, block, exchange, fields, histories);
        kernel("plain_chain", "plainCommit")
                .loop((long) neurons * BLOCK, 1, store, block, exchange, histories, peakOnDevice);
    }

    private Kernel.Shape chainShape() {
        int multiprocessors = arena.gpu().card().multiprocessors();
        long share = Kernel.roundUp(Kernel.ceilDiv(neurons, multiprocessors), Kernel.WARP);
        int threads = (int) Math.max(FEWEST_CHAIN_THREADS, Math.min(Kernel.MAX_THREADS, share));
        return new Kernel.Shape((int) Math.min(multiprocessors, Kernel.ceilDiv(neurons, threads)), 1, threads, 0);
    }

    @Override
    void copyErrorSums(long from, int count, Buffer flat, Width width, boolean inward) {
        kernel(FIELDS, "copyPlainSums").loop(count, 1, sums.struct(), from, count, flat, width.bytes(), inward);
    }

    @Override
    long bytesPerState() {
        long forFields = products.bytesPerState() + (neurons + 1L) * Double.BYTES;
        long forRecall = 2 * products.overlapBytes() + (long) basis.count() * STANDING_BYTES;
        return 2L * sums.rowLength() + Math.max(forFields, forRecall);
    }

    @Override
    Buffer fieldsOf(Page page) {
        Buffer result = page.arena().zeros(page.count() * (neurons + 1L) * Double.BYTES);
        Struct.Partials partials = products.partials(
                unpack(page), products.room(page.arena(), page.count(), sums.digits()), peak(), firstWrong);
        kernel(FIELDS, "plainFields").loop(neurons, page.count(), sums.struct(), partials, page.states(), result);
        return result;
    }

    @Override
    Buffer energiesOf(Page page) {
        Buffer energies = page.arena().allocate((long) page.count() * Double.BYTES);
        kernel(FIELDS, "plainEnergies")
                .launch(page.blockEach(Kernel.LOOP_THREADS), sums.struct(), overlaps(page), energyTerms, energies);
        return energies;
    }

    @Override
    void settle(Page page, Struct.Probes probes) {
        Buffer standings = page.arena().allocate((long) page.count() * basis.count() * STANDING_BYTES);
        Kernel.Shape shape = page.blockEach(recallThreads(page, (double) neurons * Kernel.WARP));
        kernel("plain_recall", "plainRecall").launch(shape, sums.struct(), overlaps(page), probes, standings);
    }

    private Buffer overlaps(Page page) {
        Buffer overlaps = page.arena().allocate(page.count() * products.overlapBytes());
        products.overlaps(unpack(page), overlaps);
        return overlaps;
    }

    private Matrix unpack(Page page) {
        Buffer bytes = page.arena().zeros((long) page.count() * sums.rowLength());
        sums.unpack(page.states(), bytes, false);
        return new Matrix(bytes, page.count(), sums.rowLength());
    }
}
