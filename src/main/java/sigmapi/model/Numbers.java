package sigmapi.model;

import java.nio.ByteBuffer;
import java.util.function.DoubleConsumer;
import java.util.function.ObjDoubleConsumer;

/**
 * A sequence of numbers that is read in pieces, so that it may be far larger than the heap. It may be a view of a file
 * or of a backend's memory, valid while that stays open.
 */
public interface Numbers {
    /** A piece of this many numbers stays in the processor's cache. */
    int PIECE = 1 << 16;

    long size();

    /** Copies {@code count} numbers, from the index {@code from} on, to the start of {@code into}. */
    void read(long from, int count, double[] into);

    /** The same at a little-endian buffer's position, which it advances, in a width that holds the numbers. */
    default void read(long from, int count, Width width, ByteBuffer into) {
        double[] piece = new double[Math.min(count, PIECE)];
        for (int done = 0; done < count; done += PIECE) {
            int length = Math.min(PIECE, count - done);
            read(from + done, length, piece);
            width.encode(piece, length, into);
        }
    }

    /** The largest magnitude. */
    default double peak() {
        double[] peak = {0};
        forEach(value -> peak[0] = Math.max(peak[0], Math.abs(value)));
        return peak[0];
    }

    default void forEach(DoubleConsumer action) {
        double[] piece = new double[(int) Math.min(size(), PIECE)];
        for (long done = 0; done < size(); done += PIECE) {
            int length = (int) Math.min(PIECE, size() - done);
            read(done, length, piece);
            for (int i = 0; i < length; i++) {
                action.accept(piece[i]);
            }
        }
    }

    /** Takes these numbers as the weights of {@code sets}, and passes on each set with its weight. */
    default void forEachSet(Topology sets, ObjDoubleConsumer<int[]> action) {
        double[] piece = new double[(int) Math.min(size(), PIECE)];
        for (long done = 0; done < size(); done += PIECE) {
            long from = done;
            int length = (int) Math.min(PIECE, size() - from);
            read(from, length, piece);
            sets.forEach(from, length, (index, set) -> action.accept(set, piece[(int) (index - from)]));
        }
    }

    default double[] toArray() {
        double[] all = new double[Math.toIntExact(size())];
        read(0, all.length, all);
        return all;
    }

    /** A copy of the given values. */
    static Numbers of(double... values) {
        double[] copy = values.clone();
        return new Numbers() {
            @Override
            public long size() {
                return copy.length;
            }

            @Override
            public void read(long from, int count, double[] into) {
                System.arraycopy(copy, Math.toIntExact(from), into, 0, count);
            }
        };
    }

    /** These numbers and then zeros, {@code size} in all. */
    default Numbers paddedTo(long size) {
        return size == size() ? this : new PaddedNumbers(this, size);
    }

    /** Zeros that take no memory. */
    static Numbers zeros(long size) {
        return of().paddedTo(size);
    }
}
