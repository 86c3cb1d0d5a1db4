package sigmapi.model;

import java.nio.ByteBuffer;

/** How a number is stored, from narrow to wide. Doubles are also the widest integer, exact up to 2⁵³. */
public enum Width {
    INT8(1, Byte.MAX_VALUE),
    INT16(2, Short.MAX_VALUE),
    INT32(4, Integer.MAX_VALUE),
    FLOAT64(8, Double.POSITIVE_INFINITY);

    private final int bytes;
    private final double limit;

    Width(int bytes, double limit) {
        this.bytes = bytes;
        this.limit = limit;
    }

    /** The narrowest width that holds every whole number from -peak to peak. */
    public static Width holding(double peak) {
        for (Width width : values()) {
            if (peak <= width.limit) {
                return width;
            }
        }
        return FLOAT64;
    }

    public int bytes() {
        return bytes;
    }

    /** The largest magnitude that fits. */
    public double limit() {
        return limit;
    }

    /** Writes the first {@code count} values, which must fit, at the buffer's position and advances it. */
    public void encode(double[] values, int count, ByteBuffer into) {
        int at = into.position();
        for (int i = 0; i < count; i++) {
            switch (this) {
                case INT8 -> into.put(at + i, (byte) values[i]);
                case INT16 -> into.putShort(at + 2 * i, (short) values[i]);
                case INT32 -> into.putInt(at + 4 * i, (int) values[i]);
                case FLOAT64 -> into.putDouble(at + 8 * i, values[i] + 0.0); // the sum turns -0 into 0
            }
        }
        into.position(at + count * bytes);
    }

    /** Reads {@code count} values at the buffer's position and advances it. */
    public void decode(ByteBuffer from, double[] values, int count) {
        int at = from.position();
        for (int i = 0; i < count; i++) {
            values[i] = switch (this) {
                case INT8 -> from.get(at + i);
                case INT16 -> from.getShort(at + 2 * i);
                case INT32 -> from.getInt(at + 4 * i);
                case FLOAT64 -> from.getDouble(at + 8 * i);
            };
        }
        from.position(at + count * bytes);
    }
}
