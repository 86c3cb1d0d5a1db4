package sigmapi.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Objects;
import sigmapi.model.BadInputException;
import sigmapi.model.Numbers;
import sigmapi.model.Width;

/** Numbers as a model file holds them: their count, their peak, the bytes of each, and the values. */
@SuppressWarnings("ByteBufferBackingArray") // Source.buffer allocates each array, at offset 0
record StoredNumbers(Source source, long start, long size, double peak, Width width) implements Numbers {
    private static final int HEADER = Long.BYTES + Double.BYTES + Integer.BYTES;

    /** A section of {@code prefix} and then the numbers. Its bytes depend only on their values. */
    static Frame.Section section(Tag tag, byte[] prefix, Numbers numbers, boolean whole) {
        double peak = numbers.peak() + 0.0;
        if (!Double.isFinite(peak)) {
            throw new BadInputException("a weight is " + peak + ", so the model cannot be saved: use a smaller lambda");
        }
        Width width = whole ? Width.holding(peak) : Width.FLOAT64;
        int each = peak == 0 ? 0 : width.bytes();
        ByteBuffer header = Source.buffer(prefix.length + HEADER).put(prefix);
        header.putLong(numbers.size()).putDouble(peak).putInt(each);
        return new Frame.Section(tag, header.capacity() + numbers.size() * each, out -> {
            out.write(header.array());
            if (each > 0) {
                writeValues(numbers, width, out);
            }
        });
    }

    /** A view of the numbers that come next in a section. */
    static Numbers next(Source source, SectionReader section, boolean whole) {
        ByteBuffer header = section.take(HEADER);
        long size = header.getLong();
        double peak = header.getDouble();
        int each = header.getInt();
        Width width = whole ? Width.holding(peak) : Width.FLOAT64;
        if (!(peak >= 0 && Double.isFinite(peak)) || each != (peak == 0 ? 0 : width.bytes())) {
            throw source.damaged("numbers up to " + peak + " are stored in " + each + " bytes each");
        }
        long start = section.skip(size, each);
        return each == 0 ? Numbers.zeros(size) : new StoredNumbers(source, start, size, peak, width);
    }

    @Override
    public void read(long from, int count, double[] into) {
        double[] piece = count <= PIECE ? into : new double[PIECE];
        ByteBuffer bytes = Source.buffer(Math.min(count, PIECE) * width.bytes());
        for (int done = 0; done < count; ) {
            int length = Math.min(PIECE, count - done);
            read(from + done, length, width, bytes.clear());
            width.decode(bytes.flip(), piece, length);
            if (count > PIECE) {
                System.arraycopy(piece, 0, into, done, length);
            }
            done += length;
        }
    }

    @Override
    public void read(long from, int count, Width wanted, ByteBuffer into) {
        Objects.checkFromIndexSize(from, count, size);
        if (wanted == width) {
            source.read(start + from * width.bytes(), count * width.bytes(), into);
        } else {
            Numbers.super.read(from, count, wanted, into);
        }
    }

    /** Large pieces, because each may be a transfer from a card. */
    private static void writeValues(Numbers numbers, Width width, OutputStream out) throws IOException {
        int piece = (int) Math.min(numbers.size(), 16 * PIECE);
        ByteBuffer bytes = Source.buffer(piece * width.bytes());
        for (long done = 0; done < numbers.size(); done += piece) {
            numbers.read(done, (int) Math.min(piece, numbers.size() - done), width, bytes.clear());
            out.write(bytes.array(), 0, bytes.position());
        }
    }
}
