package sigmapi.io;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import sigmapi.model.BadInputException;

/** MNIST's format: two zero bytes, a type, the number of dimensions, their sizes and the values, all big-endian. */
final class IdxFile {
    private static final int UNSIGNED_BYTES = 0x08;
    private static final Map<Integer, Element> TYPES = Map.of(
            UNSIGNED_BYTES,
            Element.UINT8,
            0x09,
            Element.INT8,
            0x0B,
            Element.INT16,
            0x0C,
            Element.INT32,
            0x0D,
            Element.FLOAT32,
            0x0E,
            Element.FLOAT64);

    private IdxFile() {}

    static boolean starts(byte[] head) {
        return head.length >= 4 && head[0] == 0 && head[1] == 0 && TYPES.containsKey((int) head[2]);
    }

    /** Starts an array of unsigned bytes. */
    static void writeHeader(List<Integer> sizes, OutputStream out) throws IOException {
        DataOutputStream header = new DataOutputStream(out);
        header.writeInt((UNSIGNED_BYTES << Byte.SIZE) | sizes.size());
        for (int size : sizes) {
            header.writeInt(size);
        }
    }

    static NumberArray open(InputStream in, String file) throws IOException {
        byte[] head = in.readNBytes(4);
        Element element = starts(head) ? TYPES.get((int) head[2]) : null;
        int length = element == null ? 0 : Byte.toUnsignedInt(head[3]) * Integer.BYTES;
        ByteBuffer dimensions = ByteBuffer.wrap(in.readNBytes(length));
        if (element == null || dimensions.limit() < length) {
            throw new BadInputException(file + " has no whole IDX header: copy or save it again");
        }
        List<Long> sizes = new ArrayList<>();
        while (dimensions.hasRemaining()) {
            sizes.add(Integer.toUnsignedLong(dimensions.getInt()));
        }
        return new NumberArray(in, file, element, ByteOrder.BIG_ENDIAN, sizes, false);
    }
}
