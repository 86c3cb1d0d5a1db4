package sigmapi.bench;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import sigmapi.Backend;
import sigmapi.Form;
import sigmapi.Rehearsal;
import sigmapi.Rehearsal.Machine;
import sigmapi.Trainer;
import sigmapi.model.BadInputException;
import sigmapi.model.Model;
import sigmapi.model.Patterns;
import sigmapi.model.Require;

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
            Require.fromOne("the number of epochs", epochs);
            Require.aboveZero("the time of a timing", seconds);
            Require.fromZero("the number of probes", probes);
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
        Rehearsal rehearsal = new Rehearsal(trainer, patterns);
        List<Machine> machines = machines(rehearsal);
        Model start = rehearsal.start();
        Patterns probes = start.patterns()
                .select(IntStream.range(0, settings.probes())
                        .map(p -> p % start.patterns().count())
                        .toArray())
                .withNoise(settings.noise(), start.provenance().seed());
        List<Measurement> measurements = new ArrayList<>();
        List<BadInputException> refusals = new ArrayList<>();
        for (Machine machine : machines) {
            double bandwidth = bandwidths.computeIfAbsent(machine.backend(), Bandwidth::of);
            for (Form form : rehearsal.forms()) {
                try {
                    measurements.add(new Timekeeper(settings, machine, form, rehearsal).measure(probes, bandwidth));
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

    private List<Machine> machines(Rehearsal rehearsal) {
        Backend asked = rehearsal.backend();
        Machine preferred = rehearsal.preferringCuda(notes);
        Machine cpu = Machine.onProcessor(Backend.CPU);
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
