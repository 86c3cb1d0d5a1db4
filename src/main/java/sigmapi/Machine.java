package sigmapi;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import sigmapi.model.BadInputException;

/** A backend that works here, and a name for what it runs on. */
record Machine(Backend backend, String device) {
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

    private static Machine onProcessor(Backend backend) {
        int cores = backend == Backend.CPU ? Runtime.getRuntime().availableProcessors() : 1;
        return new Machine(backend, cores + (cores == 1 ? " core" : " cores"));
    }
}
