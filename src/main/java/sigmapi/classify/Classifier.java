package sigmapi.classify;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import sigmapi.Dynamics;
import sigmapi.Memory;
import sigmapi.Recall;
import sigmapi.Trainer;
import sigmapi.model.BadInputException;
import sigmapi.model.LabelCodes;
import sigmapi.model.Model;
import sigmapi.model.Patterns;
import sigmapi.model.Probes;

/**
 * Gives inputs the labels that a network has learnt. It may be shared among threads while its memory is open.
 *
 * <pre>{@code
 * try (Training training = new Trainer().labels(labels).train(inputs)) {
 *     List<Prediction> predictions = new Classifier(training.memory()).classify(others);
 * }
 * }</pre>
 */
public final class Classifier {
    private static final int VALUES_AT_ONCE = 1 << 25;
    /** The stored patterns that tell what a usual lead is. */
    private static final int SAMPLE = 31;

    private final Memory memory;
    private final LabelCodes labels;
    private final int inputs;

    /** @throws BadInputException if the model was trained without labels */
    public Classifier(Memory memory) {
        this.memory = memory;
        this.labels = labels(memory.model(), "the model");
        this.inputs = memory.model().network().neurons() - labels.outputs();
    }

    /** The labels of a model, or a refusal that calls it {@code name}. */
    public static LabelCodes labels(Model model, String name) {
        return model.labels()
                .orElseThrow(() -> new BadInputException(
                        name + " has no labels: train it with --labels first, --labels last or --labels FILE"));
    }

    /** Gives each input the label whose code has the lowest energy. */
    public List<Prediction> classify(Patterns patterns) {
        return classify(Probes.of(patterns), Readout.ENERGY, Trainer.DEFAULT_SEED);
    }

    /** Unknown inputs start at seeded random values and settle. Plain networks agree on every backend and form. */
    public List<Prediction> classify(Probes probes, Readout readout, long seed) {
        if (probes.values().neurons() != inputs) {
            throw new BadInputException("the patterns have " + probes.values().neurons() + " values, but the model has "
                    + inputs + " inputs: give patterns of that length");
        }
        Dynamics clamped = Dynamics.CYCLIC.withClamp(true).withSeed(seed);
        return readout == Readout.ENERGY ? byEnergy(probes, clamped) : byRecall(probes, clamped);
    }

    private List<Prediction> byEnergy(Probes probes, Dynamics clamped) {
        double usual = usualLead();
        return rankByEnergy(probes, clamped).stream()
                .map(ranking -> prediction(ranking, usual))
                .toList();
    }

    private List<Ranking> rankByEnergy(Probes probes, Dynamics clamped) {
        int count = labels.names().size();
        int page = Math.max(1, VALUES_AT_ONCE / count / (inputs + labels.outputs()));
        double tolerance = memory.model().network().tieBand() * labels.outputs();
        List<Ranking> rankings = new ArrayList<>();
        for (int from = 0; from < probes.values().count(); from += page) {
            int to = Math.min(probes.values().count(), from + page);
            double[] energies =
                    energies(probes.values().slice(from, to), probes.known().slice(from, to), clamped);
            for (int at = 0; at < energies.length; at += count) {
                rankings.add(Ranking.of(Arrays.copyOfRange(energies, at, at + count), tolerance));
            }
        }
        return rankings;
    }

    /** The energy of each input with each code in turn. */
    private double[] energies(Patterns values, Patterns known, Dynamics clamped) {
        int count = labels.names().size();
        Patterns.Builder states = new Patterns.Builder(inputs + labels.outputs());
        IntStream.range(0, values.count() * count)
                .forEach(i -> states.addJoined(values, i / count, labels.codes(), i % count));
        if (!new Probes(values, known).hasUnknowns()) {
            return memory.energies(states.build());
        }
        Patterns held = withOutputs(known, 1)
                .select(IntStream.range(0, values.count() * count)
                        .map(i -> i / count)
                        .toArray());
        return memory.recall(new Probes(states.build(), held), clamped).stream()
                .mapToDouble(Recall::energy)
                .toArray();
    }

    private double usualLead() {
        Patterns stored = memory.model().patterns();
        int count = Math.min(SAMPLE, stored.count());
        Patterns.Builder sample = new Patterns.Builder(inputs);
        for (long i = 0; i < count; i++) {
            sample.add(Arrays.copyOf(stored.row((int) (i * stored.count() / count)), inputs));
        }
        return rankByEnergy(Probes.of(sample.build()), Dynamics.CYCLIC).stream()
                .mapToDouble(Ranking::lead)
                .sorted()
                .skip(count / 2)
                .findFirst()
                .orElse(0);
    }

    private List<Prediction> byRecall(Probes probes, Dynamics clamped) {
        Probes open = new Probes(withOutputs(probes.values(), -1), withOutputs(probes.known(), -1));
        return memory.recall(open, clamped).stream().map(this::nearestCode).toList();
    }

    private Prediction nearestCode(Recall recall) {
        Patterns outputs = Patterns.of(Arrays.copyOfRange(recall.state().row(0), inputs, inputs + labels.outputs()));
        Patterns codes = labels.codes();
        Ranking ranking = Ranking.of(
                IntStream.range(0, codes.count())
                        .mapToDouble(label -> codes.distance(label, outputs, 0))
                        .toArray(),
                0);
        return prediction(ranking, codes.distance(ranking.first(), codes, ranking.second()));
    }

    private Prediction prediction(Ranking ranking, double fullLead) {
        double confidence = ranking.lead() == 0 ? 0 : Math.min(1, ranking.lead() / fullLead);
        return new Prediction(labels.names().get(ranking.first()), confidence);
    }

    /** Each row, followed by outputs that all have this value. */
    private Patterns withOutputs(Patterns rows, int value) {
        Patterns.Builder states = new Patterns.Builder(inputs + labels.outputs());
        Patterns outputs =
                Patterns.of(IntStream.range(0, labels.outputs()).map(j -> value).toArray());
        IntStream.range(0, rows.count()).forEach(row -> states.addJoined(rows, row, outputs, 0));
        return states.build();
    }
}
