package sigmapi.engine.cpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.function.BiFunction;
import sigmapi.engine.Engine;
import sigmapi.engine.Lesson;
import sigmapi.engine.Provider;
import sigmapi.engine.Settled;
import sigmapi.engine.reference.ReferenceProvider;
import sigmapi.model.Dilation;
import sigmapi.model.Network;
import sigmapi.model.Numbers;
import sigmapi.model.Patterns;
import sigmapi.model.Topology;
import sigmapi.model.Weights;

/** One network on the CPU backend and on the reference. Each call goes to both, and asserts that they agree. */
record Twins(Network network, Engine cpu, Engine reference) {
    /** The weights form on both sides. */
    static Twins ofWeights(Network network, Patterns patterns, double margin) {
        return open(network, patterns, margin, new CpuProvider()::weightsForm);
    }

    /** The overlap form beside the reference's weights form. */
    static Twins ofOverlaps(Network network, Patterns patterns, double margin) {
        return open(network, patterns, margin, new CpuProvider()::overlapForm);
    }

    private static Twins open(
            Network network, Patterns patterns, double margin, BiFunction<Network, Lesson, Engine> cpu) {
        Lesson lesson = new Lesson(network, patterns, margin);
        Provider reference = new ReferenceProvider();
        return new Twins(network, cpu.apply(network, lesson), reference.weightsForm(network, lesson));
    }

    static Network network(Topology sets, Patterns patterns, double lambda, Weights weights) {
        Dilation dilation = Dilation.of(patterns, lambda);
        double tieBand = lambda == 0 ? 0 : 0x1p-36 * sets.gain(dilation.y(patterns.row(0)));
        return new Network(sets, dilation, tieBand, weights);
    }

    int[] learn(int first, int steps) {
        int[] wrong = cpu.learn(first, steps);
        assertThat(wrong).containsExactly(reference.learn(first, steps));
        return wrong;
    }

    /** Compares the weights, and the fields, energies and recalls of the probes. */
    void compare(Patterns probes) {
        assertClose(weightsOf(cpu), weightsOf(reference));
        double[][] fields = cpu.fields(probes);
        double[][] expected = reference.fields(probes);
        for (int p = 0; p < probes.count(); p++) {
            assertClose(fields[p], expected[p]);
        }
        assertClose(cpu.energies(probes), reference.energies(probes));
        Settled settled = cpu.recall(probes);
        Settled wanted = reference.recall(probes);
        assertThat(settled.states()).isEqualTo(wanted.states());
        assertThat(settled.walks())
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("energy")
                .isEqualTo(wanted.walks());
        assertClose(energies(settled), energies(wanted));
    }

    private double[] weightsOf(Engine engine) {
        return Expansion.of(network.withWeights(engine.weights())).toArray();
    }

    private static double[] energies(Settled settled) {
        return settled.walks().stream().mapToDouble(Settled.Walk::energy).toArray();
    }

    private void assertClose(double[] actual, double[] expected) {
        double tolerance = network.isExact() ? 0 : 1e-9 * Numbers.of(expected).peak();
        assertThat(tolerance).isFinite();
        assertThat(actual).containsExactly(expected, within(tolerance));
    }
}
