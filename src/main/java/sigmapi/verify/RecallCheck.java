package sigmapi.verify;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import sigmapi.engine.Course;
import sigmapi.engine.Engine;
import sigmapi.engine.Settled;
import sigmapi.engine.Sweep;
import sigmapi.engine.Sweeps;
import sigmapi.engine.reference.LiteralWalker;
import sigmapi.model.Patterns;

/** Checks a backend's recall against the rule itself, applied flip by flip to the fields that a judge gives. */
record RecallCheck(Trial trial, Engine judge, Comparison comparison) {
    /** How many neurons of each probe are flipped, on average. Few, since the judge is asked after every flip. */
    private static final int[] DAMAGE = {2, 3, 4, 6, 8, 12, 16, 24};

    private static final double MOST_NOISE = 0.3;
    private static final int PROBES_A_MODE = 4;
    private static final int SYNCHRONOUS_SWEEPS = 2;

    /** Damaged copies of stored patterns. */
    static Patterns probes(Trial trial) {
        Patterns stored = trial.lesson().patterns();
        SplittableRandom random = new SplittableRandom(trial.seed());
        Patterns.Builder probes = new Patterns.Builder(stored.neurons());
        for (int flips : DAMAGE) {
            double noise = Math.min(MOST_NOISE, (double) flips / stored.neurons());
            probes.addAll(stored.select(random.nextInt(stored.count())).withNoise(noise, random.nextLong()));
        }
        return probes.build();
    }

    /** Plain cyclic recall. It retraces as many probes as take this many flips in all, and gives their number. */
    int check(Engine backend, Patterns probes, double flips) {
        return check(backend, probes, Course.CYCLIC, "", flips);
    }

    /** The other kinds of recall, which share this many flips. It names those in which a probe was followed. */
    List<String> checkModes(Engine backend, Patterns probes, double flips) {
        Patterns few = probes.slice(0, PROBES_A_MODE);
        double[][] fields = checkSynchronous(backend, few);
        List<String> followed = new ArrayList<>(List.of("synchronous"));
        List<RecallModes.Mode> modes = RecallModes.fitting(few, fields, trial.seed());
        for (RecallModes.Mode mode : modes) {
            if (check(backend, few, mode.course(), " with " + mode.name(), flips / modes.size()) > 0) {
                followed.add(mode.name());
            }
        }
        return followed;
    }

    private int check(Engine backend, Patterns probes, Course course, String how, double flips) {
        Settled found = backend.recall(probes, course);
        double left = flips;
        int retraced = 0;
        for (int p = 0; p < probes.count(); p++) {
            String name = "recalled probe " + (p + 1) + how;
            Patterns end = found.states().select(p);
            Settled.Walk walk = found.walks().get(p);
            if (walk.flips() <= left) {
                Sweeps rule = new Sweeps(trial.network(), course);
                compare(name, end, walk, rule.run(probes, IntStream.of(p), x -> new LiteralWalker(judge, x)));
                left -= (double) walk.flips();
                retraced++;
            }
            double[] fields = judge.fields(end)[0];
            compareStates(name, end.row(0), following(end.row(0), fields, course, p));
            comparison.energy(name, walk.energy(), judge.energies(end)[0], fields);
        }
        return retraced;
    }

    /**
     * A backend's part in synchronous recall is the fields of a whole batch, so those are compared sweep by sweep.
     *
     * @return the probes' own fields
     */
    private double[][] checkSynchronous(Engine backend, Patterns probes) {
        List<double[][]> history = new ArrayList<>();
        Patterns states = probes;
        for (int sweep = 1; sweep <= SYNCHRONOUS_SWEEPS; sweep++) {
            double[][] found = backend.fields(states);
            Patterns.Builder next = new Patterns.Builder(states.neurons());
            for (int p = 0; p < states.count(); p++) {
                String name = "probe " + (p + 1) + " before synchronous sweep " + sweep;
                comparison.fields(name, trial.allNeurons(), found[p], judge.fields(states.select(p))[0]);
                next.add(following(states.row(p), found[p], Course.CYCLIC, p));
            }
            history.add(found);
            states = next.build();
        }
        return history.get(0);
    }

    private void compare(String name, Patterns end, Settled.Walk walk, Settled expected) {
        Settled.Walk right = expected.walks().get(0);
        compareStates(name, end.row(0), expected.states().row(0));
        comparison.equal("the number of sweeps of " + name, walk.sweeps(), right.sweeps());
        comparison.equal("the number of flips of " + name, (double) walk.flips(), (double) right.flips());
    }

    /** The state in which every neuron has followed these fields, once the course has gone cold. */
    private int[] following(int[] x, double[] fields, Course course, int probe) {
        Sweep cold = new Sweep(trial.network(), course, probe, course.heat().sweeps());
        return IntStream.range(0, x.length)
                .map(j -> cold.flips(j, x[j], fields[j]) ? -x[j] : x[j])
                .toArray();
    }

    private void compareStates(String name, int[] found, int[] expected) {
        int j = Arrays.mismatch(found, expected);
        if (j >= 0) {
            comparison.equal("neuron " + (j + 1) + " of " + name, found[j], expected[j]);
        }
    }
}
