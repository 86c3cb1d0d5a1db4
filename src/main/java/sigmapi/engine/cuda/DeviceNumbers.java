package sigmapi.engine.cuda;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import jcuda.Pointer;
import sigmapi.model.Numbers;
import sigmapi.model.Width;

/** Numbers that lie on the device in a layout of their own, and travel through a flat buffer there. */
abstract class DeviceNumbers implements Numbers {
    private static final int SMALLEST_FLAT = 1 << 12;
    private static final int LARGEST_FLAT = 1 << 23;

    final Arena arena;
    final Buffer flat;
    private final long size;

    DeviceNumbers(Arena arena, long size) {
        this.arena = arena;
        this.size = size;
        // Never more than a byte a number, or the buffer would outweigh a small network.
        this.flat = arena.allocate(Kernel.roundUp(Math.max(SMALLEST_FLAT, Math.min(LARGEST_FLAT, size)), Double.BYTES));
    }

    /** Queues a copy of some numbers from their own layout to {@link #flat}, or inward from there. */
    abstract void copy(long from, int count, Width flatWidth, boolean inward);

    /** Takes over values that fit the given width. */
    final void write(Numbers values, Width width) {
        ByteBuffer piece = ByteBuffer.allocate((int) flat.bytes()).order(ByteOrder.LITTLE_ENDIAN);
        int most = piece.capacity() / width.bytes();
        for (long from = 0; from < size; from += most) {
            int count = (int) Math.min(most, size - from);
            values.read(from, count, width, piece.clear());
            flat.write(Pointer.to(piece.array()), piece.position());
            copy(from, count, width, true);
        }
    }

    @Override
    public final long size() {
        return size;
    }

    @Override
    public final void read(long from, int count, double[] into) {
        read(from, count, Width.FLOAT64, Pointer.to(into));
    }

    @Override
    public final void read(long from, int count, Width width, ByteBuffer into) {
        int bytes = count * width.bytes();
        read(from, count, width, Pointer.toBuffer(into.slice(into.position(), bytes)));
        into.position(into.position() + bytes);
    }

    /** Readers share the flat buffer, and the arena must not close under them. */
    private void read(long from, int count, Width width, Pointer into) {
        synchronized (arena) {
            arena.enter();
            int most = (int) flat.bytes() / width.bytes();
            for (long done = 0; done < count; done += most) {
                int length = (int) Math.min(most, count - done);
                copy(from + done, length, width, false);
                flat.read(into.withByteOffset(done * width.bytes()), (long) length * width.bytes());
            }
        }
    }
}
