package sigmapi.io;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;

/** Buffers bytes, text and numbers without making strings. It throws unchecked, so that visitors can write to it. */
final class TextSink {
    private static final int BUFFER = 1 << 16;
    private static final int LONGEST_NUMBER = 20;

    private final OutputStream out;
    private final byte[] bytes = new byte[BUFFER];
    private int used;

    private TextSink(OutputStream out) {
        this.out = out;
    }

    /** Lets the writer fill a sink, and flushes it. */
    static void write(OutputStream out, Consumer<TextSink> writer) throws IOException {
        TextSink sink = new TextSink(out);
        try {
            writer.accept(sink);
            sink.drain();
        } catch (Failure failure) {
            throw failure.getCause();
        }
        out.flush();
    }

    void put(char character) {
        reserve(1);
        bytes[used++] = (byte) character;
    }

    void put(String text) {
        put(text.getBytes(StandardCharsets.UTF_8));
    }

    void put(byte[] units) {
        put(units, units.length);
    }

    void put(byte[] units, int length) {
        for (int done = 0; done < length; done += BUFFER) {
            int count = Math.min(BUFFER, length - done);
            reserve(count);
            System.arraycopy(units, done, bytes, used, count);
            used += count;
        }
    }

    /** Writes the eight bytes of a double, little-endian. */
    void putBinary(double number) {
        long bits = Double.doubleToLongBits(number);
        for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
            put((char) (bits >>> shift));
        }
    }

    void putWhole(long number) {
        reserve(LONGEST_NUMBER);
        if (number < 0) {
            bytes[used++] = '-';
        }
        long rest = Math.abs(number);
        for (long shorter = rest; shorter >= 10; shorter /= 10) {
            used++;
        }
        int at = used++;
        do {
            bytes[at--] = (byte) ('0' + rest % 10);
            rest /= 10;
        } while (rest > 0);
    }

    /** Writes digits that read back as the same double, and a whole number without a fraction. */
    void putNumber(double number) {
        if (number == Math.rint(number) && Math.abs(number) <= 0x1p53) {
            putWhole((long) number);
            return;
        }
        put(Double.toString(number));
    }

    private void reserve(int count) {
        if (used + count > BUFFER) {
            drain();
        }
    }

    private void drain() {
        try {
            out.write(bytes, 0, used);
            used = 0;
        } catch (IOException problem) {
            throw new Failure(problem);
        }
    }

    /** Keeps a failure to write apart from one to read what is being written. */
    private static final class Failure extends UncheckedIOException {
        private static final long serialVersionUID = 1;

        Failure(IOException cause) {
            super(cause);
        }
    }
}
