package sigmapi.io;

import java.nio.ByteBuffer;
import sigmapi.model.Heap;

/** Reads a range of a model file in order. It checks each count against the bytes left before anything is allocated. */
final class SectionReader {
    private final Source source;
    private final String name;
    private final long end;
    private long position;

    SectionReader(Source source, String name, long start, long end) {
        this.source = source;
        this.name = name;
        this.position = start;
        this.end = end;
    }

    long remaining() {
        return end - position;
    }

    /** Passes over {@code count} items of so many bytes each, and returns where they start. */
    long skip(long count, long each) {
        if (count < 0 || (each > 0 && count > remaining() / each)) {
            throw source.damaged(name + " claims " + count + " entries in " + remaining() + " bytes");
        }
        position += count * each;
        return position - count * each;
    }

    ByteBuffer take(int bytes) {
        return source.read(skip(bytes, 1), bytes);
    }

    int nextInt() {
        return take(Integer.BYTES).getInt();
    }

    /** A count and then that many integers. */
    int[] nextInts() {
        int count = nextInt();
        long start = skip(count, Integer.BYTES);
        Heap.require("reading " + source.path(), 2.0 * count * Integer.BYTES);
        int[] values = new int[count];
        for (int done = 0; done < count; ) {
            int length = Math.min(Source.CHUNK / Integer.BYTES, count - done);
            source.read(start + (long) done * Integer.BYTES, length * Integer.BYTES)
                    .asIntBuffer()
                    .get(values, done, length);
            done += length;
        }
        return values;
    }

    double[] nextDoubles(int count) {
        ByteBuffer bytes = take(count * Double.BYTES);
        double[] values = new double[count];
        bytes.asDoubleBuffer().get(values);
        return values;
    }
}
