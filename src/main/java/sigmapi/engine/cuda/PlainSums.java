package sigmapi.engine.cuda;

import sigmapi.engine.PlainTerms;
import sigmapi.engine.cuda.Blas.Matrix;
import sigmapi.model.Patterns;

/** The patterns and error sums of a plain network as planes of bytes on the device: PlainSums of plain.cuh. */
final class PlainSums {
    private static final int DIGIT_BITS = 7;
    /** The alignment at which cuBLAS uses the tensor cores. */
    private static final int PADDING = 16;

    private final Arena arena;
    private final Patterns basis;
    private final int hebbCount;
    private final int rowLength;
    private final int columnLength;
    private final long planeBytes;
    private final Buffer g;
    private final Buffer terms;
    private int digits;
    private Buffer rows;
    private Buffer columns;

    /** The patterns, with error sums of zero that have room to reach {@code peak}. */
    PlainSums(Arena arena, Patterns basis, int hebbCount, PlainTerms table, double peak) {
        this.arena = arena;
        this.basis = basis;
        this.hebbCount = hebbCount;
        rowLength = (int) Kernel.roundUp(basis.neurons(), PADDING);
        columnLength = (int) Kernel.roundUp(basis.count(), PADDING);
        planeBytes = (long) rowLength * columnLength;
        digits = Math.max(1, digitsOf(peak));
        requireRoom("the overlap form", planes(digits));
        rows = arena.zeros((1 + digits) * planeBytes);
        columns = arena.zeros((1 + 2L * digits) * planeBytes);
        g = arena.zeros((long) basis.count() * Long.BYTES);
        terms = arena.copyOf(table.toArray());
        Struct.Patterns patterns = Struct.Patterns.copyOf(basis, arena);
        unpack(patterns, rows, false);
        unpack(patterns, columns, true);
        arena.gpu().synchronize();
        arena.free(patterns.words());
    }

    /** The digits that error sums up to {@code peak} use. */
    static int digitsOf(double peak) {
        return (int) Kernel.ceilDiv(Long.SIZE - Long.numberOfLeadingZeros((long) peak), DIGIT_BITS);
    }

    /** The planes of rows and of columns together. */
    private static int planes(int digits) {
        return 2 + 3 * digits;
    }

    Struct.PlainSums struct() {
        return new Struct.PlainSums(
                basis.neurons(), basis.count(), hebbCount, rowLength, columnLength, digits, rows, columns, g, terms);
    }

    int digits() {
        return digits;
    }

    int rowLength() {
        return rowLength;
    }

    int columnLength() {
        return columnLength;
    }

    /** The largest error sum that fits this many digits. */
    static double limit(int digits) {
        return Math.scalb(1.0, DIGIT_BITS * digits) - 1;
    }

    /** All planes of rows, one below the other. */
    Matrix rows() {
        return new Matrix(rows, (1 + digits) * columnLength, rowLength);
    }

    /** Some of the patterns. */
    Matrix patterns(int first, int count) {
        return new Matrix(rows.from((long) first * rowLength), count, rowLength);
    }

    /** One plane of columns, cut to some of the patterns. */
    Matrix columns(int plane, int first, int count) {
        return new Matrix(columns.from(plane * planeBytes + first), rowLength, count, columnLength);
    }

    /** Writes states as bytes, laid out as a plane of rows or of columns. */
    void unpack(Struct.Patterns states, Buffer matrix, boolean asColumns) {
        int line = asColumns ? columnLength : rowLength;
        arena.gpu()
                .kernel("plain_fields", "unpackPatterns")
                .loop(states.count() * basis.neurons(), 1, states, basis.neurons(), matrix, line, asColumns);
    }

    void addDigit() {
        // At the peak there is one more plane of rows, and the new columns beside the old.
        requireRoom("another digit of the error sums", 1 + (3 + 2 * digits));
        rows = extend(rows, 2 + digits);
        columns = extend(columns, 3 + 2 * digits);
        digits++;
    }

    private Buffer extend(Buffer planes, int planeCount) {
        Buffer longer = arena.zeros(planeCount * planeBytes);
        longer.copyFrom(planes);
        arena.gpu().synchronize();
        arena.free(planes);
        return longer;
    }

    private void requireRoom(String what, int planeCount) {
        double bytes = (double) planeCount * planeBytes + (double) basis.count() * basis.stride() * Long.BYTES;
        OverlapEngine.requireRoom(arena, what, bytes);
    }
}
