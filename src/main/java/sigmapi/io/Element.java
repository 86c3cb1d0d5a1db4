package sigmapi.io;

import java.nio.ByteBuffer;

/** The types of number in a binary array. */
enum Element {
    INT8(1),
    UINT8(1),
    INT16(2),
    UINT16(2),
    INT32(4),
    UINT32(4),
    INT64(8),
    UINT64(8),
    FLOAT16(2),
    FLOAT32(4),
    FLOAT64(8);

    final int bytes;

    Element(int bytes) {
        this.bytes = bytes;
    }

    double get(ByteBuffer buffer, int at) {
        return switch (this) {
            case INT8 -> buffer.get(at);
            case UINT8 -> Byte.toUnsignedInt(buffer.get(at));
            case INT16 -> buffer.getShort(at);
            case UINT16 -> buffer.getChar(at);
            case INT32 -> buffer.getInt(at);
            case UINT32 -> (double) Integer.toUnsignedLong(buffer.getInt(at));
            case INT64 -> (double) buffer.getLong(at);
            case UINT64 -> (double) buffer.getLong(at) + (buffer.getLong(at) < 0 ? 0x1p64 : 0);
            case FLOAT16 -> half(buffer.getShort(at));
            case FLOAT32 -> buffer.getFloat(at);
            case FLOAT64 -> buffer.getDouble(at);
        };
    }

    /** Java has this conversion only from release 20 on. */
    private static double half(int bits) {
        int exponent = (bits >> 10) & 0x1F;
        int fraction = bits & 0x3FF;
        if (exponent == 0x1F) {
            return fraction == 0 ? Double.POSITIVE_INFINITY : Double.NaN;
        }
        double size = exponent == 0 ? Math.scalb(fraction, -24) : Math.scalb(fraction + 0x400, exponent - 25);
        return bits < 0 ? -size : size;
    }
}
