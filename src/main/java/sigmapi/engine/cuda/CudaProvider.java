package sigmapi.engine.cuda;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import sigmapi.engine.Engine;
import sigmapi.engine.Lesson;
import sigmapi.engine.Provider;
import sigmapi.model.BadInputException;
import sigmapi.model.DeviceException;
import sigmapi.model.Network;

/** The CUDA backend. */
public final class CudaProvider implements Provider {
    private static final long COPY_BYTES = 1L << 31;
    private static final int COPIES = 20;

    /** The cards that the driver shows, or none if there is no driver. */
    public static List<Card> cards() {
        try {
            return Driver.devices().stream().map(Card::describe).toList();
        } catch (DeviceException | LinkageError e) {
            return List.of();
        }
    }

    /** Why CUDA cannot run here, with the remedy. */
    public static Optional<String> problem() {
        return attempt(() -> Gpu.get().kernel("storage", "findPeak"));
    }

    /** Why the overlap form cannot run on CUDA here, with the remedy. */
    public static Optional<String> blasProblem() {
        return problem().or(() -> attempt(Blas::get));
    }

    /** Refuses, with the cause and the remedy, unless CUDA can run. */
    public static void requireCard() {
        require(problem());
    }

    /** The bytes a second, read plus written, of a large copy within the card. */
    public static double copyBandwidth() {
        requireCard();
        Gpu gpu = Gpu.get();
        try (Arena arena = new Arena(gpu)) {
            long bytes = Math.min(COPY_BYTES, gpu.freeBytes() / 4);
            Buffer source = arena.zeros(bytes);
            Buffer target = arena.allocate(bytes);
            target.copyFrom(source);
            gpu.synchronize();
            long start = System.nanoTime();
            for (int copy = 0; copy < COPIES; copy++) {
                target.copyFrom(source);
            }
            gpu.synchronize();
            return 2e9 * bytes * COPIES / (double) (System.nanoTime() - start);
        }
    }

    @Override
    public Engine weightsForm(Network network, Lesson lesson) {
        requireCard();
        return open(arena -> new WeightsEngine(arena, network, lesson));
    }

    @Override
    public Engine overlapForm(Network network, Lesson lesson) {
        require(blasProblem());
        return open(arena -> network.isExact()
                ? new PlainEngine(arena, network, lesson)
                : new DilatedEngine(arena, network, lesson));
    }

    /** An engine owns its arena, unless its constructor fails. */
    private static Engine open(Function<Arena, Engine> constructor) {
        Arena arena = new Arena(Gpu.get());
        try {
            return constructor.apply(arena);
        } catch (RuntimeException | Error e) {
            arena.close();
            throw e;
        }
    }

    private static void require(Optional<String> problem) {
        if (problem.isPresent()) {
            throw new BadInputException("CUDA cannot run: " + problem.get());
        }
    }

    private static Optional<String> attempt(Runnable start) {
        try {
            start.run();
            return Optional.empty();
        } catch (DeviceException | LinkageError e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }
}
