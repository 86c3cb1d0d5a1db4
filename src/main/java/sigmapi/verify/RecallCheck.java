package sigmapi.verify;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import sigmapi.engine.Course;
import sigmapi.engine.Engine;
import sigmapi.engine.Settled;
import sigmapi.engine.Sweeps;
import sigmapi.engine.reference.LiteralWalker;
import sigmapi.model.Network;
import sigmapi.model.Patterns;

/** Checks a backend's recall against the rule itself, applied flip by flip to the fields that a judge gives. */
record RecallCheck(Trial trial, Engine judge, Comparison comparison) {
    /** How many neurons of each probe are flipped, on average. Few, since the judge is asked after every flip. */
    private static final int[] DAMAGE = {2, 3, 4, 6, 8, 12, 16, 24};

    private static final double MOST_NOISE = 0.3;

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

    /** Retraces as many probes as take this many flips in all, and gives their number. */
    int check(Engine backend, Patterns probes, double flips) {
        Settled found = backend.recall(probes);
        double left = flips;
        int retraced = 0;
        for (int p = 0; p < probes.count(); p++) {
            String name = "recalled probe " + (p + 1);
            Patterns end = found.states().select(p);
            Settled.Walk walk = found.walks().get(p);
            if (walk.flips() <= left) {
                retrace(name, probes.select(p), end, walk);
                left -= (double) walk.flips();
                retraced++;
            }
            checkEnd(name, end, walk);
        }
        return retraced;
    }

    private void retrace(String name, Patterns probe, Patterns end, Settled.Walk walk) {
        Settled expected =
                new Sweeps(trial.network(), Course.CYCLIC).run(probe, x -> new LiteralWalker(judge, x), false);
        compareStates(name, end.row(0), expected.states().row(0));
        comparison.equal(
                "the number of sweeps of " + name,
                walk.sweeps(),
                expected.walks().get(0).sweeps());
        comparison.equal("the number of flips of " + name, (double) walk.flips(), (double)
                expected.walks().get(0).flips());
    }

    private void checkEnd(String name, Patterns end, Settled.Walk walk) {
        Network network = trial.network();
        int[] x = end.row(0);
        double[] fields = judge.fields(end)[0];
        int[] resting = IntStream.range(0, x.length)
                .map(j -> network.sign(fields[j]) == -x[j] ? -x[j] : x[j])
                .toArray();
        compareStates(name, x, resting);
        comparison.energy(name, walk.energy(), judge.energies(end)[0], fields);
    }

    private void compareStates(String name, int[] found, int[] expected) {
        int j = Arrays.mismatch(found, expected);
        if (j >= 0) {
            comparison.equal("neuron " + (j + 1) + " of " + name, found[j], expected[j]);
        }
    }
}
