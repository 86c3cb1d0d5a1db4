package sigmapi.cli;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sigmapi.study.Sampling;
import sigmapi.study.Studies;
import sigmapi.study.Study;

/** How each cell of a study is measured. */
final class SamplingOptions {
    @Option(names = "--seeds", paramLabel = "N", description = "The trials of each cell (default: 10).")
    @Nullable
    Integer seeds;

    @Option(
            names = "--noise",
            paramLabel = "P",
            split = GridOptions.COMMA,
            splitSynopsisLabel = ",",
            description = "The noise levels at which recall is measured.")
    @Nullable
    List<Double> noise;

    @Option(names = "--probes", paramLabel = "N", description = "A trial's probes at each noise level (default: 50).")
    @Nullable
    Integer probes;

    @Option(names = "--max-epochs", paramLabel = "N", description = "Stop a trial after N passes (default: 1000).")
    @Nullable
    Integer maxEpochs;

    Sampling sampling(Study.Kind kind, long seed) {
        Sampling usual = Studies.usualSampling(kind);
        return new Sampling(
                Objects.requireNonNullElse(seeds, usual.seeds()),
                seed,
                Objects.requireNonNullElse(noise, usual.noise()),
                Objects.requireNonNullElse(probes, usual.probes()),
                Objects.requireNonNullElse(maxEpochs, usual.maxEpochs()));
    }
}
