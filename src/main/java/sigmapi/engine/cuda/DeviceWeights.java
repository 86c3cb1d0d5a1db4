package sigmapi.engine.cuda;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import jcuda.Pointer;
import sigmapi.model.Numbers;
import sigmapi.model.Topology;
import sigmapi.model.Width;

/** Every weight, on the device, in one width that can grow. */
final class DeviceWeights implements Numbers {
    private static final int ROW_BYTES = 16;
    private static final int TRANSFER_BYTES = 1 << 23;
    /** Kept free for the driver, which rounds allocations up and needs some memory to load kernels. */
    private static final double SLACK = 1.01;

    private final Arena arena;
    private final long size;
    private final Rows rows;
    private final Buffer table;
    private final Buffer transfer;
    private final List<Buffer> slabs = new ArrayList<>();
    private Width width;

    /** All zero. */
    DeviceWeights(Arena arena, Topology sets, Width width) {
        this.arena = arena;
        this.width = width;
        require("the weights form", sets.exactCount().doubleValue() * width.bytes(), 0);
        size = sets.count();
        rows = new Rows(sets);
        table = arena.allocate((rows.count() + 1L) * ROW_BYTES);
        transfer = arena.allocate(Math.min(TRANSFER_BYTES, size * Double.BYTES));
        allocate();
    }

    Width width() {
        return width;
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
        Width wider = Width.values()[width.ordinal() + 1];
        require(
                "widening the weights to " + wider.bytes() + " bytes each",
                (double) rows.paddedLength() * wider.bytes() + (double) rows.longestSlab() * width.bytes(),
                rows.paddedLength() * width.bytes());
        for (int i = 0; i < slabs.size(); i++) {
            long length = rows.slabs().get(i).length();
            Buffer narrow = slabs.set(i, arena.allocate(length * wider.bytes()));
            kernel("convertNumbers").loop(length, 1, narrow, width.bytes(), slabs.get(i), wider.bytes(), length);
            arena.gpu().synchronize();
            arena.free(narrow);
        }
        width = wider;
        publish();
    }

    void write(Numbers values) {
        ByteBuffer piece = ByteBuffer.allocate((int) transfer.bytes()).order(ByteOrder.LITTLE_ENDIAN);
        int most = piece.capacity() / width.bytes();
        for (long from = 0; from < size; from += most) {
            int count = (int) Math.min(most, size - from);
            values.read(from, count, width, piece.clear());
            transfer.write(Pointer.to(piece.array()), piece.position());
            copy(from, count, width, true);
        }
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public void read(long from, int count, double[] into) {
        read(from, count, Width.FLOAT64, Pointer.to(into));
    }

    @Override
    public void read(long from, int count, Width as, ByteBuffer into) {
        int end = into.position() + count * as.bytes();
        read(from, count, as, Pointer.toBuffer(into.slice(into.position(), end - into.position())));
        into.position(end);
    }

    private synchronized void read(long from, int count, Width as, Pointer into) {
        arena.enter();
        int most = (int) transfer.bytes() / as.bytes();
        for (long done = 0; done < count; done += most) {
            int length = (int) Math.min(most, count - done);
            copy(from + done, length, as, false);
            transfer.read(into.withByteOffset(done * as.bytes()), (long) length * as.bytes());
        }
    }

    @Override
    public synchronized double peak() {
        arena.enter();
        Buffer peak = transfer.first(Double.BYTES).zero();
        for (Buffer slab : slabs) {
            long length = slab.bytes() / width.bytes();
            kernel("findPeak").loop(length, 1, slab, width.bytes(), length, peak);
        }
        return peak.readDoubles(1)[0];
    }

    private void allocate() {
        require("the weights form", (double) rows.paddedLength() * width.bytes(), 0);
        rows.slabs().forEach(slab -> slabs.add(arena.zeros(slab.length() * width.bytes())));
        publish();
    }

    private void publish() {
        table.write(Pointer.to(rows.table(slabs, width.bytes())), table.bytes());
    }

    private void copy(long from, int count, Width flat, boolean intoRows) {
        kernel("copyWeights")
                .loop(count, 1, table, rows.count(), width.bytes(), from, count, transfer, flat.bytes(), intoRows);
    }

    private void require(String what, double bytes, long held) {
        arena.gpu().require(what, bytes * SLACK, held, "use the overlap form, fewer sets or a larger card");
    }

    private Kernel kernel(String name) {
        return arena.gpu().kernel("storage", name);
    }
}
