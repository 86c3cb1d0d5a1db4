package sigmapi.engine.cuda;

import java.util.Arrays;
import jcuda.Pointer;
import org.jspecify.annotations.Nullable;
import sigmapi.engine.Lesson;
import sigmapi.model.Heap;
import sigmapi.model.ListedSets;
import sigmapi.model.Network;
import sigmapi.model.Weights;

/** The weights form on the device: learn.cu, fields.cu and recall.cu. */
final class WeightsEngine extends PagedEngine {
    private static final int MOST_STEPS = 1 << 12;
    private static final int SLOT_BYTES = 16;
    private static final int SETS_PER_RECALL_THREAD = 8;

    /** What a pass over a page of states leaves on the device. */
    private record Pass(Buffer cues, Buffer fields, Buffer energies) {}

    /** Which pattern's fields the last step left behind, and in what scale. */
    private record Primed(int pattern, double scale) {}

    private final DeviceNet net;
    private final Buffer fields;
    private final Buffer cues;
    private final Buffer wrong;
    private @Nullable Primed primed;
    private boolean crowded;
    private Struct.@Nullable Incidence incidence;

    WeightsEngine(Arena arena, Network network, Lesson lesson) {
        super(arena, network, lesson);
        fields = arena.allocate((neurons + 1L) * SLOT_BYTES);
        cues = arena.allocate(neurons + 1L);
        wrong = arena.allocate((MOST_STEPS + 1L) * Integer.BYTES);
        net = new DeviceNet(arena, network);
    }

    @Override
    public int[] learn(int first, int wanted) {
        arena.enter();
        if (crowded) {
            net.widen();
            crowded = false;
        }
        int steps = Math.min(wanted, MOST_STEPS);
        double scale = net.fieldScale(steps);
        boolean ready = new Primed(first, scale).equals(primed);
        // It follows the counts, so that one copy brings back both.
        Buffer crowdedAfter = wrong.from((long) steps * Integer.BYTES);
        wrong.first((steps + 1L) * Integer.BYTES).zero();
        net.pass("learn")
                .launchTogether(
                        net.passShape(1),
                        net.struct(steps),
                        lesson,
                        new Struct.Steps(first, steps, ready, fields, cues, wrong, crowdedAfter));
        int[] counts = wrong.readInts(steps + 1);
        crowded = counts[steps] > 0;
        int[] taken = Arrays.copyOf(counts, crowded ? counts[steps] : steps);
        net.tookLearningSteps(Arrays.stream(taken).filter(count -> count > 0).count());
        primed = new Primed((first + taken.length) % lessonLength, scale);
        return taken;
    }

    @Override
    public Weights weights() {
        return new Weights.Explicit(net.weights());
    }

    @Override
    long bytesPerState() {
        return 2L * net.slots() * (SLOT_BYTES + 1) + 2 * SLOT_BYTES;
    }

    @Override
    Buffer fieldsOf(Page page) {
        return asDoubles(page, pass(page).fields(), (long) page.count() * net.slots(), net.fieldScale(0));
    }

    @Override
    Buffer energiesOf(Page page) {
        return asDoubles(page, pass(page).energies(), page.count(), net.energyScale());
    }

    @Override
    void settle(Page page, Struct.Probes probes) {
        Pass pass = pass(page);
        int threads = recallThreads(page, network.topology().maxDegree() / SETS_PER_RECALL_THREAD);
        Kernel.Shape shape = new Kernel.Shape(page.count(), 1, threads, net.sharedBytes());
        kernel("recall", "recall" + net.layout() + net.fieldsInRecall())
                .launch(shape, net.struct(0), pass.cues(), pass.fields(), probes, incidence());
    }

    private Pass pass(Page page) {
        long slots = (long) page.count() * net.slots();
        Pass pass = new Pass(
                page.arena().allocate(slots),
                page.arena().zeros(slots * (net.isReal() ? SLOT_BYTES : Long.BYTES)),
                page.arena().zeros((long) page.count() * SLOT_BYTES));
        Struct.Net struct = net.struct(0);
        kernel("fields", "cueStates").loop(net.slots(), page.count(), struct, page.states(), pass.cues());
        net.pass("fields")
                .launch(
                        net.passShape(page.count()),
                        struct,
                        pass.cues(),
                        pass.fields(),
                        pass.energies(),
                        net.energyScale());
        return pass;
    }

    private Buffer asDoubles(Page page, Buffer sums, long count, double scale) {
        Buffer doubles = page.arena().allocate(count * Double.BYTES);
        kernel("fields", "readSums").loop(count, 1, sums, count, scale, doubles);
        return doubles;
    }

    /** Training needs none, so it is built by the first recall. */
    private Struct.Incidence incidence() {
        if (incidence == null) {
            incidence = network.topology() instanceof ListedSets sets
                    ? incidence(sets)
                    : new Struct.Incidence(Buffer.NONE, Buffer.NONE);
        }
        return incidence;
    }

    private Struct.Incidence incidence(ListedSets sets) {
        long[] starts = new long[neurons + 1];
        sets.forEach((index, members) -> {
            for (int j : members) {
                starts[j + 1]++;
            }
        });
        Arrays.parallelPrefix(starts, Long::sum);
        long bytes = starts[neurons] * Integer.BYTES;
        Heap.require("recall", (double) bytes);
        arena.gpu().require("recall", (double) bytes, 0, "use the cpu backend");
        int[] indices = new int[Math.toIntExact(starts[neurons])];
        long[] next = starts.clone();
        sets.forEach((index, members) -> {
            for (int j : members) {
                indices[(int) next[j]++] = (int) index;
            }
        });
        return new Struct.Incidence(arena.copyOf(starts), arena.copyOf(Pointer.to(indices), bytes));
    }
}
