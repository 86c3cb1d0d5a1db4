package sigmapi.engine;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import sigmapi.model.Network;
import sigmapi.model.Patterns;

/** The dynamics of recall, for the backends that run in Java. */
public final class Sweeps {
    private record End(Patterns state, Settled.Walk walk) {}

    private Sweeps() {}

    /**
     * Recalls each probe.
     *
     * @param start makes a walker that stands at a state, which is its own to keep and change
     * @param parallel whether probes may run on several threads at once
     */
    public static Settled recall(Network network, Patterns probes, Function<int[], Walker> start, boolean parallel) {
        IntStream places = IntStream.range(0, probes.count());
        List<End> ends = (parallel ? places.parallel() : places)
                .mapToObj(p -> cyclic(network, probes.row(p), start.apply(probes.row(p))))
                .toList();
        Patterns.Builder states = new Patterns.Builder(probes.neurons());
        ends.forEach(end -> states.addAll(end.state()));
        return new Settled(states.build(), ends.stream().map(End::walk).toList());
    }

    private static End cyclic(Network network, int[] x, Walker walker) {
        long flips = 0;
        for (int sweeps = 0; ; sweeps++) {
            long before = flips;
            for (int j = 0; j < x.length; j++) {
                if (network.sign(walker.field(j)) == -x[j]) {
                    x[j] = -x[j];
                    walker.flip(j);
                    flips++;
                }
            }
            if (flips == before) {
                return new End(Patterns.of(x), new Settled.Walk(sweeps, flips, walker.energy()));
            }
        }
    }
}
