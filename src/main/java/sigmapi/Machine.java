package sigmapi;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import sigmapi.engine.cuda.CudaProvider;
import sigmapi.model.BadInputException;

/** A backend that works here, and a name for what it runs on. */
record Machine(Backend backend, String device) {
    private static final int PIECE_BYTES = 1 << 18;
    private static final int COPIED_PIECES = 1 << 10;
    private static final int COPIES = 5;

    /** Takes {@link Backend#AUTO} as CUDA whenever that works, and otherwise passes on a note that says why not. */
    static Machine preferringCuda(Backend asked, Consumer<String> notes) {
        if (asked == Backend.CPU || asked == Backend.REFERENCE) {
            return onProcessor(asked);
        }
        Devices devices = Devices.find();
        Optional<String> problem = devices.cudaProblem();
        if (problem.isEmpty()) {
            return new Machine(Backend.CUDA, devices.cards().get(0).name());
        }
        if (asked == Backend.CUDA) {
            throw new BadInputException(problem.get());
        }
        notes.accept("CUDA is left out: " + problem.get());
        return onProcessor(Backend.CPU);
    }

    /** Whether the card is the tests' emulator, whose times mean nothing. */
    boolean emulated() {
        return device.toLowerCase(Locale.ROOT).contains("emulator");
    }

    /** The bytes a second, read plus written, of a copy that is too large for the caches. */
    double copyBandwidth() {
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

    private static Machine onProcessor(Backend backend) {
        int cores = backend == Backend.CPU ? Runtime.getRuntime().availableProcessors() : 1;
        return new Machine(backend, cores + (cores == 1 ? " core" : " cores"));
    }
}
