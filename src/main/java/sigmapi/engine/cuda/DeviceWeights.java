package sigmapi.engine.cuda;

import java.util.ArrayList;
import java.util.List;
import jcuda.Pointer;
import sigmapi.model.DeviceException;
import sigmapi.model.NoRoomException;
import sigmapi.model.Topology;
import sigmapi.model.Width;

/** Every weight, on the device, in one width that can grow. */
final class DeviceWeights extends DeviceNumbers {
    private static final int ROW_BYTES = 16;
    /** Kept free for the driver, which rounds allocations up and needs some memory to load kernels. */
    private static final double SLACK = 1.01;

    private static final String REMEDY = "use the overlap form, fewer sets or a larger card";

    private final Rows rows;
    private final Buffer table;
    private final List<Buffer> slabs = new ArrayList<>();
    private Width width;

    /** All zero. */
    DeviceWeights(Arena arena, Topology sets, Width width) {
        super(arena, sets.count());
        this.width = width;
        rows = new Rows(sets);
        table = arena.allocate((rows.count() + 1L) * ROW_BYTES);
        allocate();
    }

    static void requireRoom(Gpu gpu, double bytes) {
        gpu.require("the weights form", bytes * SLACK, 0, REMEDY);
    }

    Width width() {
        return width;
    }

    Width wider() {
        return Width.holding(width.limit() + 1);
    }

    Rows rows() {
        return rows;
    }

    /** The Row structs of one group. */
    Buffer table(int group) {
        return table.from((long) rows.before(group) * ROW_BYTES);
    }

    /** Throws the weights away and starts again from zeros of another width. */
    void restart(Width other) {
        slabs.forEach(arena::free);
        slabs.clear();
        width = other;
        allocate();
    }

    /** Widens a slab at a time, so that it needs room for the wider weights and one old slab, not for both copies. */
    void widen() {
        Width wider = wider();
        double needed = (double) rows.paddedLength() * wider.bytes() + (double) rows.longestSlab() * width.bytes();
        String what = "widening the weights to " + wider.bytes() + " bytes each";
        arena.gpu().require(what, needed * SLACK, rows.paddedLength() * width.bytes(), REMEDY);
        try {
            for (int slab = 0; slab < slabs.size(); slab++) {
                widen(slab, wider);
            }
        } catch (NoRoomException halfway) {
            throw new DeviceException("another program took the card's memory while the weights were being widened: "
                    + "see with nvidia-smi what else is using it");
        }
        width = wider;
        publish();
    }

    private void widen(int slab, Width wider) {
        long length = rows.slabs().get(slab).length();
        Buffer narrow = slabs.set(slab, arena.allocate(length * wider.bytes()));
        kernel("convertNumbers").loop(length, 1, narrow, width.bytes(), slabs.get(slab), wider.bytes(), length);
        arena.gpu().synchronize();
        arena.free(narrow);
    }

    @Override
    public double peak() {
        synchronized (arena) {
            arena.enter();
            Buffer peak = flat.first(Double.BYTES).zero();
            for (Buffer slab : slabs) {
                long length = slab.bytes() / width.bytes();
                kernel("findPeak").loop(length, 1, slab, width.bytes(), length, peak);
            }
            return peak.readDoubles(1)[0];
        }
    }

    private void allocate() {
        requireRoom(arena.gpu(), (double) rows.paddedLength() * width.bytes());
        rows.slabs().forEach(slab -> slabs.add(arena.zeros(slab.length() * width.bytes())));
        publish();
    }

    private void publish() {
        table.write(Pointer.to(rows.table(slabs, width.bytes())), table.bytes());
    }

    @Override
    void copy(long from, int count, Width flatWidth, boolean inward) {
        kernel("copyWeights")
                .loop(count, 1, table, rows.count(), width.bytes(), from, count, flat, flatWidth.bytes(), inward);
    }

    private Kernel kernel(String name) {
        return arena.gpu().kernel("storage", name);
    }
}
