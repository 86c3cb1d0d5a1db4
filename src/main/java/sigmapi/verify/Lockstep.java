package sigmapi.verify;

import java.util.Arrays;
import java.util.NavigableSet;
import java.util.TreeSet;
import sigmapi.engine.Engine;
import sigmapi.engine.Headroom;
import sigmapi.engine.cpu.Expansion;
import sigmapi.engine.reference.ReferenceProvider;
import sigmapi.model.Network;
import sigmapi.model.Numbers;
import sigmapi.model.Patterns;
import sigmapi.model.Weights;

/** Runs a backend beside the reference in growing batches, and compares all that they hold after each. */
final class Lockstep {
    /** Odd, so that batches end at every kind of place within the backends' blocks. */
    private static final int GROWTH = 3;
    /** The comparisons between batches cost about as much as this many steps. */
    private static final int OVERHEAD_STEPS = 12;

    private static final int PARTS_OF_A_FAULTY_BATCH = 8;

    private final Trial trial;
    private final SetSample sample;

    Lockstep(Trial trial, SetSample sample) {
        this.trial = trial;
        this.sample = sample;
    }

    /** The steps that the reference has time for, or a negative number if it cannot even start. */
    long affordableSteps() {
        double start = trial.network().weights() instanceof Weights.Sums sums && sums.bound(1) > 0
                ? sums.basis().count()
                : 0;
        double bytes = 4.0 * Double.BYTES * trial.network().topology().count();
        double steps = trial.terms() / trial.termsOfAStep() - start - OVERHEAD_STEPS;
        if (steps < 0 || bytes > Runtime.getRuntime().maxMemory() / 2.0) {
            return -1;
        }
        return Math.min((long) steps, Headroom.steps(trial.network(), false));
    }

    Run openReference() {
        return new Run(() -> new ReferenceProvider().weightsForm(trial.network(), trial.lesson()), trial.lesson());
    }

    /** Where the batches end. */
    static NavigableSet<Integer> stops(int steps) {
        NavigableSet<Integer> stops = new TreeSet<>();
        for (long stop = 0; stop < steps; stop = GROWTH * stop + 1) {
            stops.add((int) stop);
        }
        stops.add(steps);
        return stops;
    }

    /** Whether all of this engine's weights are compared, which for sums means working them all out. */
    boolean comparesAllWeights(Engine engine) {
        return !(engine.weights() instanceof Weights.Sums sums)
                || sums.basis().count() * trial.termsOfAStep() <= trial.terms() / 2;
    }

    void compare(Run backend, Run reference, NavigableSet<Integer> stops) {
        for (int stop : stops) {
            int done = backend.steps();
            Comparison comparison = new Comparison(trial.network(), Math.min(done + 1, stop), stop);
            int[] found = backend.advanceTo(stop);
            int[] expected = reference.advanceTo(stop);
            int step = Arrays.mismatch(found, expected);
            if (step >= 0) {
                new Comparison(trial.network(), done + 1, done + step + 1)
                        .equal("the number of wrong neurons", found[step], expected[step]);
            }
            compareWeights(comparison, backend.engine(), reference.engine());
            compareFields(comparison, backend, reference.engine());
        }
    }

    /** Runs both afresh with the faulty batch cut ever finer, until one step shows the difference or none does. */
    Difference narrow(Difference difference, NavigableSet<Integer> stops) {
        int first = (int) difference.firstStep();
        int last = (int) difference.lastStep();
        if (first == last) {
            return difference;
        }
        NavigableSet<Integer> finer = new TreeSet<>(stops.headSet(first));
        int stride = (last - first) / PARTS_OF_A_FAULTY_BATCH + 1;
        for (int stop = last; stop >= first; stop -= stride) {
            finer.add(stop);
        }
        Difference narrower;
        try (Run backend = new Run(trial.backend(), trial.lesson());
                Run reference = openReference()) {
            compare(backend, reference, finer);
            return difference;
        } catch (Mismatch again) {
            narrower = again.difference;
        }
        return narrow(narrower, finer);
    }

    private void compareWeights(Comparison comparison, Engine backend, Engine reference) {
        Network network = trial.network();
        Numbers expected = ((Weights.Explicit) reference.weights()).values();
        if (comparesAllWeights(backend)) {
            comparison.weights(Expansion.of(network.withWeights(backend.weights())), expected);
        } else {
            comparison.weights(sample, new Survey(network, backend.weights()).weights(sample), sample.pick(expected));
        }
    }

    private void compareFields(Comparison comparison, Run backend, Engine reference) {
        Patterns state = trial.lesson().patterns().select(backend.next());
        String where = "pattern " + (backend.next() + 1);
        double[] fields = reference.fields(state)[0];
        comparison.fields(where, trial.allNeurons(), backend.engine().fields(state)[0], fields);
        comparison.energy(where, backend.engine().energies(state)[0], reference.energies(state)[0], fields);
    }
}
