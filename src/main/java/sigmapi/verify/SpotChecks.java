package sigmapi.verify;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import sigmapi.engine.Engine;
import sigmapi.engine.reference.Equations;
import sigmapi.model.Network;
import sigmapi.model.Patterns;
import sigmapi.model.Weights;

/** Checks single steps against the equations from the backend's own weights, on sampled neurons and sets. */
final class SpotChecks {
    private static final int FEWEST = 2;
    private static final int MOST_STEPS = 16;

    private final Trial trial;
    private final Network network;
    private final SetSample sets;
    private final Run backend;
    private final SplittableRandom random;
    private final int neurons;
    private final int mostSteps;

    SpotChecks(Trial trial, SetSample sets, Run backend) {
        this.trial = trial;
        this.network = trial.network();
        this.sets = sets;
        this.backend = backend;
        this.random = new SplittableRandom(trial.seed());
        Survey survey = survey();
        double affordable = trial.terms() / MOST_STEPS / survey.termsForANeuron();
        this.neurons = (int) Math.min(network.neurons(), Math.max(FEWEST, affordable));
        double termsOfACheck = survey.termsForAPass() + neurons * survey.termsForANeuron();
        this.mostSteps = (int) Math.min(MOST_STEPS, Math.max(FEWEST, trial.terms() / termsOfACheck));
    }

    /** How many fields each check works out. */
    int neurons() {
        return neurons;
    }

    void checkStart() {
        new Comparison(network, 0)
                .weights(sets, survey().weights(sets), new Survey(network, network.weights()).weights(sets));
    }

    /** Goes through the remaining steps, whose wrong neurons are known, and gives the number that it checked. */
    int checkSteps(int[] wrong) {
        int[] chosen = choose(wrong);
        for (int step : chosen) {
            backend.advanceTo(step);
            checkNextStep();
        }
        backend.advanceTo(wrong.length);
        return chosen.length;
    }

    /** Checks the energy and some fields at a state, and gives all of the backend's fields there. */
    double[] checkFields(Patterns state, String where, Comparison comparison) {
        Engine engine = backend.engine();
        double[] fields = engine.fields(state)[0];
        int last = network.neurons() - 1;
        // The last neuron is always among them, since tiles are cut short there.
        int[] some = IntStream.concat(IntStream.of(last), random.ints(0, last + 1))
                .distinct()
                .limit(neurons)
                .sorted()
                .toArray();
        Survey.Reading reading = survey().reading(state.row(0), some);
        comparison.fields(
                where, some, Arrays.stream(some).mapToDouble(j -> fields[j]).toArray(), reading.fields());
        comparison.fields(where, trial.allNeurons(), fields, fields); // fails on any that is not finite
        comparison.energy(where, engine.energies(state)[0], reading.energy(), fields);
        return fields;
    }

    /** Learning steps at even distances, since they do the most, and the last step. */
    private int[] choose(int[] wrong) {
        int[] learning = IntStream.range(backend.steps(), wrong.length - 1)
                .filter(step -> wrong[step] > 0)
                .toArray();
        int count = Math.min(mostSteps - 1, learning.length);
        IntStream spread =
                IntStream.range(0, count).map(i -> learning[(int) ((2L * i + 1) * learning.length / (2L * count))]);
        return IntStream.concat(spread, IntStream.range(Math.max(backend.steps(), wrong.length - 1), wrong.length))
                .toArray();
    }

    private void checkNextStep() {
        int s = backend.next();
        Comparison comparison = new Comparison(network, backend.steps() + 1L);
        Patterns pattern = trial.lesson().patterns().select(s);
        int[] x = pattern.row(0);
        double[] y = network.dilation().y(x);
        double[] fields = checkFields(pattern, "pattern " + (s + 1), comparison);
        double[] e = new double[x.length];
        Arrays.setAll(e, j -> trial.lesson().error(s, x[j], fields[j]));
        double[] weights = Survey.sum(survey().weights(sets), sets.map(set -> Equations.correction(set, e, y)));
        double[] sums = Survey.sum(errorSums(s), e);

        int wrong = backend.advanceTo(backend.steps() + 1)[0];

        long expectedWrong = Arrays.stream(e).filter(error -> error != 0).count();
        comparison.equal("the number of wrong neurons", wrong, (double) expectedWrong);
        comparison.weights(sets, survey().weights(sets), weights);
        comparison.within(0, j -> "the error sum of neuron " + (j + 1) + " in pattern " + (s + 1), errorSums(s), sums);
    }

    /** Those of the lesson's pattern s, or none in the weights form. */
    private double[] errorSums(int s) {
        if (backend.engine().weights() instanceof Weights.Sums sums) {
            return survey().errorSums(
                            sums,
                            sums.basis().count() - trial.lesson().patterns().count() + s);
        }
        return new double[0];
    }

    private Survey survey() {
        return new Survey(network, backend.engine().weights());
    }
}
