package sigmapi.engine.cuda;

import sigmapi.engine.Lesson;
import sigmapi.model.Network;
import sigmapi.model.Patterns;
import sigmapi.model.Weights;
import sigmapi.model.Width;

/** What plain and dilated networks share in the overlap form: learning in blocks of steps, as in block.cuh. */
abstract class OverlapEngine extends PagedEngine {
    static final int BLOCK = 64;
    /** One step adds at most this to an error sum. */
    static final int LARGEST_ERROR = 2;

    private static final int MOST_STEPS = 1 << 14;

    final Blas blas = Blas.get();
    final Patterns basis;
    final int hebbCount;
    /** The steps of the longest block. */
    final int blockLength;
    /** The largest |C| as a double, which kernels raise. */
    final Buffer peakOnDevice;

    final Buffer firstWrong;
    private final Buffer wrong;
    private final ErrorSums errorSums;
    private double peak;

    OverlapEngine(Arena arena, Network network, Lesson lesson) {
        super(arena, network, lesson);
        Weights.Sums sums = (Weights.Sums) network.weights();
        basis = sums.basis();
        hebbCount = sums.hebbCount();
        blockLength = Math.min(BLOCK, lessonLength);
        peak = sums.errorSums().peak();
        peakOnDevice = arena.copyOf(new double[] {peak});
        firstWrong = arena.allocate(Integer.BYTES);
        wrong = arena.allocate((long) MOST_STEPS * Integer.BYTES);
        errorSums = new ErrorSums(arena, sums.errorSums().size());
    }

    /** Makes room for error sums up to {@code peak}, and returns how large they may then grow. */
    abstract double makeRoom(double peak);

    /** Queues the steps of a block, in which no error sum passes {@code bound}. */
    abstract void queue(Struct.Block block, double bound);

    /** Queues copyErrorSums of block.cuh. */
    abstract void copyErrorSums(long from, int count, Buffer flat, Width width, boolean inward);

    /** The largest |C|. */
    final double peak() {
        return peak;
    }

    /** For the end of a constructor, when the store holds the patterns and zeros. */
    final void loadErrorSums() {
        if (peak > 0) {
            errorSums.write(((Weights.Sums) network.weights()).errorSums(), Width.holding(peak));
        }
    }

    /** Refuses, before the large allocations, what does not fit. */
    static void requireRoom(Arena arena, String what, double bytes) {
        arena.gpu().require(what, bytes, 0, "use fewer patterns or a larger card");
    }

    @Override
    public final int[] learn(int first, int wanted) {
        arena.enter();
        double visits = Math.floor((makeRoom(peak + LARGEST_ERROR) - peak) / LARGEST_ERROR);
        int steps = (int) Math.min(Math.min(wanted, MOST_STEPS), visits * lessonLength);
        wrong.first((long) steps * Integer.BYTES).zero();
        for (int done = 0; done < steps; ) {
            int pattern = (first + done) % lessonLength;
            int count = Math.min(Math.min(BLOCK, steps - done), lessonLength - pattern);
            int inBasis = basis.count() - lessonLength + pattern;
            Struct.Block block =
                    new Struct.Block(pattern, count, inBasis, wrong.from((long) done * Integer.BYTES), firstWrong);
            queue(block, peak + LARGEST_ERROR * Kernel.ceilDiv(done, lessonLength));
            done += count;
        }
        int[] counts = wrong.readInts(steps);
        peak = peakOnDevice.readDoubles(1)[0];
        return counts;
    }

    @Override
    public final Weights weights() {
        return new Weights.Sums(basis, hebbCount, errorSums);
    }

    private final class ErrorSums extends DeviceNumbers {
        ErrorSums(Arena arena, long size) {
            super(arena, size);
        }

        @Override
        void copy(long from, int count, Width flatWidth, boolean inward) {
            copyErrorSums(from, count, flat, flatWidth, inward);
        }

        @Override
        public double peak() {
            return peak;
        }
    }
}
