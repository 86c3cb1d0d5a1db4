package sigmapi.engine.cuda;

import java.util.List;
import sigmapi.engine.PlainTerms;
import sigmapi.engine.PlainTerms.Term;
import sigmapi.engine.cuda.Blas.Matrix;

/** The exact int8 products that lead from states to their fields in a plain network. See plain_fields.cu. */
final class PlainProducts {
    /** A product of bytes over this many patterns stays within 32 bits. */
    private static final int PIECE = 1 << 17;

    /** How many signed bytes each coefficient is cut into, and how many digits of the error sums are not all zero. */
    private record Lengths(int pattern, int error, int both, int digits) {
        Struct.Lengths struct() {
            return new Struct.Lengths(pattern, error, both);
        }

        int coefficientBytes() {
            return pattern + error + both;
        }

        int products() {
            return pattern + digits * (error + both);
        }
    }

    /** Device memory for a batch of states. */
    record Room(Buffer overlaps, Buffer bytes, Buffer onState, Buffer products) {
        void free(Arena owner) {
            List.of(overlaps, bytes, onState, products).forEach(owner::free);
        }
    }

    private final Gpu gpu;
    private final Blas blas = Blas.get();
    private final PlainSums sums;
    private final int pieces;
    private final double onErrorSums;
    private final double onHebb;
    private final int errorBytes;
    private final int bothBytes;

    PlainProducts(Gpu gpu, PlainSums sums, PlainTerms terms) {
        this.gpu = gpu;
        this.sums = sums;
        pieces = (int) Kernel.ceilDiv(sums.columnLength(), PIECE);
        onErrorSums = (terms.peak(Term.PATTERN_H) + terms.peak(Term.PATTERN_G)) * sums.rowLength();
        onHebb = terms.peak(Term.PATTERN_HEBB);
        errorBytes = bytesOf(terms.peak(Term.ERROR));
        bothBytes = bytesOf(terms.peak(Term.BOTH));
    }

    /** The bytes of a {@link Room} for one state. */
    long bytesPerState() {
        Lengths lengths = lengths(PlainSums.limit(sums.digits()));
        return overlapBytes() + coefficientBytes(lengths) + Long.BYTES + productBytes(lengths);
    }

    /** Room that serves while error sums have up to this many digits. */
    Room room(Arena arena, int states, int digits) {
        Lengths lengths = lengths(PlainSums.limit(digits));
        return new Room(
                arena.allocate(states * (1L + digits) * sums.columnLength() * Integer.BYTES),
                arena.zeros(states * coefficientBytes(lengths)),
                arena.allocate((long) states * Long.BYTES),
                arena.allocate(states * productBytes(lengths)));
    }

    long overlapBytes() {
        return (long) sums.rows().rows() * Integer.BYTES;
    }

    /** Queues the overlaps of some states with all patterns and error sums. */
    void overlaps(Matrix states, Buffer into) {
        blas.bytesTimesTransposed(states, sums.rows(), into);
    }

    /** Queues all products for the fields of some states. */
    Struct.Partials partials(Matrix states, Room room, double bound, Buffer firstWrong) {
        Lengths lengths = lengths(bound);
        int count = states.rows();
        overlaps(states, room.overlaps());
        int threads = (int) Math.min(Kernel.MAX_THREADS, Kernel.roundUp(sums.columnLength(), Kernel.WARP));
        gpu.kernel("plain_fields", "plainCoefficients")
                .launch(
                        new Kernel.Shape(count, 1, threads, 0),
                        sums.struct(),
                        room.overlaps(),
                        lengths.struct(),
                        room.bytes(),
                        room.onState(),
                        firstWrong);
        Buffer next = room.products();
        for (int first = 0; first < sums.columnLength(); first += PIECE) {
            Matrix bytes = new Matrix(
                    room.bytes().from(first), count, Math.min(PIECE, sums.columnLength() - first), sums.columnLength());
            next = multiply(bytes, 0, lengths.pattern(), sums.columns(0, first, bytes.columns()), next);
            for (int digit = 0; digit < lengths.digits(); digit++) {
                Matrix signed = sums.columns(1 + 2 * digit, first, bytes.columns());
                Matrix unsigned = sums.columns(2 + 2 * digit, first, bytes.columns());
                next = multiply(bytes, lengths.pattern(), lengths.error(), signed, next);
                next = multiply(bytes, lengths.pattern() + lengths.error(), lengths.both(), unsigned, next);
            }
        }
        return new Struct.Partials(room.products(), lengths.struct(), pieces, lengths.digits(), room.onState());
    }

    /** Multiplies {@code length} layers shaped like {@code layer}, after {@code skipped}. Returns the room left. */
    private Buffer multiply(Matrix layer, int skipped, int length, Matrix plane, Buffer into) {
        if (length > 0) {
            Buffer start = layer.data().from((long) skipped * layer.rows() * layer.stride());
            Matrix layers = new Matrix(start, length * layer.rows(), layer.columns(), layer.stride());
            blas.bytesTimesTransposed(layers, plane, into);
        }
        return into.from((long) length * layer.rows() * plane.rows() * Integer.BYTES);
    }

    private Lengths lengths(double bound) {
        return new Lengths(bytesOf(onErrorSums * bound + onHebb), errorBytes, bothBytes, PlainSums.digitsOf(bound));
    }

    private long coefficientBytes(Lengths lengths) {
        return (long) lengths.coefficientBytes() * sums.columnLength();
    }

    private long productBytes(Lengths lengths) {
        return (long) pieces * lengths.products() * sums.rowLength() * Integer.BYTES;
    }

    /** k bytes from -128 to 127 reach 127 · (256ᵏ − 1) / 255, and eight reach every long, since sums wrap. */
    private static int bytesOf(double largest) {
        int bytes = 0;
        for (double reach = 0; reach < largest && bytes < Long.BYTES; bytes++) {
            reach = reach * 256 + Byte.MAX_VALUE;
        }
        return bytes;
    }
}
