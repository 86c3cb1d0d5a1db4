package sigmapi.engine;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import sigmapi.model.Network;
import sigmapi.model.Patterns;

/** The dynamics of recall, for the backends that run in Java. The kernels have them in settle.cuh. */
public record Sweeps(Network network, Course course) {
    private record End(Patterns state, Settled.Walk walk) {}

    /**
     * Takes each probe through the course.
     *
     * @param start makes a walker that stands at a state, which is its own to keep and change
     * @param parallel whether probes may run on several threads at once
     */
    public Settled run(Patterns probes, Function<int[], Walker> start, boolean parallel) {
        IntStream places = IntStream.range(0, probes.count());
        return run(probes, parallel ? places.parallel() : places, start);
    }

    /** Takes only the probes at these places, with the random numbers that they have in the whole batch. */
    public Settled run(Patterns probes, IntStream places, Function<int[], Walker> start) {
        List<End> ends = places.mapToObj(p -> walk(p, probes.row(p), start.apply(probes.row(p))))
                .toList();
        Patterns.Builder states = new Patterns.Builder(probes.neurons());
        ends.forEach(end -> states.addAll(end.state()));
        return new Settled(states.build(), ends.stream().map(End::walk).toList());
    }

    private End walk(int probe, int[] x, Walker walker) {
        int changing = 0;
        long flips = 0;
        boolean resting = false;
        for (int number = course.firstSweep(); number < course.endSweep() && !resting; number++) {
            Sweep sweep = new Sweep(network, course, probe, number);
            int flipped = sweep(sweep, x, walker);
            flips += flipped;
            changing += flipped > 0 ? 1 : 0;
            resting = flipped == 0 && sweep.isCold();
        }
        return new End(Patterns.of(x), new Settled.Walk(changing, flips, resting, walker.energy()));
    }

    private static int sweep(Sweep sweep, int[] x, Walker walker) {
        int flips = 0;
        for (int place = 0; place < x.length; place++) {
            int j = sweep.neuron(place);
            if (sweep.flips(j, x[j], walker.field(j))) {
                x[j] = -x[j];
                walker.flip(j);
                flips++;
            }
        }
        return flips;
    }
}
