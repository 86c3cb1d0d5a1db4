package sigmapi.cli;

import picocli.CommandLine.Option;
import sigmapi.Backend;
import sigmapi.Form;
import sigmapi.Trainer;

/** Where a command computes, and the seed of its random choices. */
final class BackendOptions {
    @Option(
            names = "--backend",
            paramLabel = "NAME",
            description = "auto (default), cuda, cpu or reference. Auto takes CUDA where it works and pays off.")
    Backend backend = Backend.AUTO;

    @Option(
            names = "--form",
            paramLabel = "NAME",
            description = "auto (default), weights or overlaps. Both forms give the same results.")
    Form form = Form.AUTO;

    @Option(names = "--seed", paramLabel = "N", description = "Seed of all random choices (default: 1).")
    long seed = Trainer.DEFAULT_SEED;

    Trainer trainer() {
        return new Trainer().backend(backend).form(form).seed(seed);
    }
}
