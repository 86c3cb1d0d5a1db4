package sigmapi.bench;

import java.util.stream.IntStream;
import sigmapi.Backend;
import sigmapi.engine.cuda.CudaProvider;

/** The speed of a backend's memory, which bounds a pass over the weights. */
final class Bandwidth {
    private static final int PIECE_BYTES = 1 << 18;
    private static final int COPIED_PIECES = 1 << 10;
    private static final int COPIES = 5;

    private Bandwidth() {}

    /** The bytes a second, read plus written, of a copy that is too large for the caches. */
    static double of(Backend backend) {
        if (backend == Backend.CUDA) {
            return CudaProvider.copyBandwidth();
        }
        int pieces = (int) Math.min(COPIED_PIECES, Runtime.getRuntime().maxMemory() / 4 / PIECE_BYTES);
        byte[][] from = new byte[pieces][PIECE_BYTES];
        byte[][] to = new byte[pieces][PIECE_BYTES];
        double fastest = Double.POSITIVE_INFINITY;
        for (int copy = 0; copy < COPIES; copy++) {
            long began = System.nanoTime();
            IntStream.range(0, pieces).parallel().forEach(p -> System.arraycopy(from[p], 0, to[p], 0, PIECE_BYTES));
            fastest = Math.min(fastest, TimedRun.secondsSince(began));
        }
        return 2.0 * pieces * PIECE_BYTES / fastest;
    }
}
