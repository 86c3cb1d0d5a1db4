package sigmapi;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import sigmapi.model.BadInputException;
import sigmapi.model.Model;
import sigmapi.model.Patterns;

/**
 * Times the training that a {@link Trainer} would do, and recall after it. Here {@link Backend#AUTO} means the CPU and
 * also CUDA where it works, and {@link Form#AUTO} every form that applies.
 */
public final class Benchmark {
    /**
     * What is timed.
     *
     * @param epochs the first epochs, whose steps are timed. On random patterns every step of the first one learns.
     * @param seconds how long each timing is repeated for, and where a long one is cut short
     * @param probes how many are recalled in one batch
     * @param noise the probability that a neuron of a probe is flipped
     */
    public record Settings(int epochs, double seconds, int probes, double noise) {
        public Settings {
            if (epochs < 1 || probes < 0 || !(seconds > 0 && Double.isFinite(seconds))) {
                throw new BadInputException("cannot time " + epochs + " epochs and " + probes + " probes for " + seconds
                        + " seconds: give 1 or more epochs, 0 or more probes, and a time above 0");
            }
        }
    }

    private final Settings settings;
    private final Consumer<String> notes;
    private final Map<Backend, Double> bandwidths = new EnumMap<>(Backend.class);

    /** The notes say why a backend or a form is left out, a line each. */
    public Benchmark(Settings settings, Consumer<String> notes) {
        this.settings = settings;
        this.notes = notes;
    }

    /**
     * Measures each backend and form that the trainer allows.
     *
     * @throws BadInputException if the trainer would, if nothing can run, or if CUDA is asked for and is emulated
     */
    public List<Measurement> measure(Trainer trainer, Patterns patterns) {
        List<Machine> machines = machines(trainer.planner().backend());
        Model start = trainer.draft(patterns).model();
        Patterns probes = start.patterns()
                .select(IntStream.range(0, settings.probes())
                        .map(p -> p % start.patterns().count())
                        .toArray())
                .withNoise(settings.noise(), start.provenance().seed());
        List<Measurement> measurements = new ArrayList<>();
        List<BadInputException> refusals = new ArrayList<>();
        for (Machine machine : machines) {
            double bandwidth = bandwidths.computeIfAbsent(machine.backend(), same -> machine.copyBandwidth());
            for (Form form : trainer.planner().form().meanings()) {
                try {
                    measurements.add(new Timekeeper(settings, machine, form, start).measure(probes, bandwidth));
                } catch (BadInputException refusal) {
                    refusals.add(refusal);
                }
            }
        }
        if (measurements.isEmpty()) {
            throw refusals.get(0);
        }
        refusals.forEach(refusal -> notes.accept("a row is left out: " + refusal.getMessage()));
        return measurements;
    }

    private List<Machine> machines(Backend asked) {
        Machine preferred = Machine.preferringCuda(asked, notes);
        Machine cpu = Machine.preferringCuda(Backend.CPU, notes);
        if (preferred.emulated()) {
            String reason = "the card is an emulator, whose times mean nothing";
            if (asked == Backend.CUDA) {
                throw new BadInputException(reason + ": use a real card, or the cpu backend");
            }
            notes.accept("CUDA is left out: " + reason);
            return List.of(cpu);
        }
        return asked == Backend.AUTO && !preferred.equals(cpu) ? List.of(cpu, preferred) : List.of(preferred);
    }
}
