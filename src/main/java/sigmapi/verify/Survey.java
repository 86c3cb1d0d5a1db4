package sigmapi.verify;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import sigmapi.engine.reference.Equations;
import sigmapi.engine.reference.SumEquations;
import sigmapi.model.Network;
import sigmapi.model.Numbers;
import sigmapi.model.Weights;

/** Applies the reference's equations to weights of any size, by streaming them through all cores. */
final class Survey {
    private static final int PIECE = 1 << 20;

    /** Some fields of a state, and its energy. Whole parts are summed apart, since they may pass 2⁵³. */
    static final class Reading {
        private final double[] rounded;
        private final long[] whole;
        private final double energy;

        private Reading(double[] rounded, long[] whole, double energy) {
            this.rounded = rounded;
            this.whole = whole;
            this.energy = energy;
        }

        double energy() {
            return energy;
        }

        double[] fields() {
            return IntStream.range(0, whole.length)
                    .mapToDouble(i -> rounded[i] + (double) whole[i])
                    .toArray();
        }

        private Reading plus(Reading other) {
            long[] wholes = new long[whole.length];
            Arrays.setAll(wholes, i -> whole[i] + other.whole[i]);
            return new Reading(sum(rounded, other.rounded), wholes, energy + other.energy);
        }
    }

    private final Network network;

    Survey(Network network, Weights weights) {
        this.network = network.withWeights(weights);
    }

    /** The terms that one more neuron adds to a {@link #reading}. */
    double termsForANeuron() {
        double terms = network.weights() instanceof Weights.Sums sums
                ? sums.errorSums().size()
                : network.topology().maxDegree();
        return terms * network.topology().maxSize();
    }

    /** The terms of a {@link #reading} with no neurons. */
    double termsForAPass() {
        return network.weights() instanceof Weights.Sums
                ? 2 * termsForANeuron()
                : 2.0 * network.topology().count() * network.topology().maxSize();
    }

    double[] weights(SetSample sets) {
        if (!(network.weights() instanceof Weights.Sums sums)) {
            return sets.pick(((Weights.Explicit) network.weights()).values());
        }
        return basis(sums)
                .mapToObj(s -> {
                    double[] c = errorSums(sums, s);
                    double[] y = network.dilation().y(sums.basis().row(s));
                    return sets.map(set -> hebb(sums, s) * Equations.product(set, y) + Equations.correction(set, c, y));
                })
                .reduce(Survey::sum)
                .orElseThrow();
    }

    /** The fields of the given neurons at the state x. */
    Reading reading(int[] x, int[] neurons) {
        double[] u = network.dilation().y(x);
        if (network.weights() instanceof Weights.Sums sums) {
            return basis(sums)
                    .mapToObj(s -> ofBasisPattern(sums, s, u, neurons))
                    .reduce(Reading::plus)
                    .orElseThrow();
        }
        Numbers weights = ((Weights.Explicit) network.weights()).values();
        return LongStream.range(0, (weights.size() + PIECE - 1) / PIECE)
                .parallel()
                .mapToObj(piece -> ofPiece(weights, piece * PIECE, u, neurons))
                .reduce(Reading::plus)
                .orElseThrow();
    }

    double[] errorSums(Weights.Sums sums, int pattern) {
        return read(sums.errorSums(), (long) pattern * network.neurons(), network.neurons());
    }

    static double[] sum(double[] one, double[] other) {
        double[] sum = new double[one.length];
        Arrays.setAll(sum, i -> one[i] + other[i]);
        return sum;
    }

    private Reading ofBasisPattern(Weights.Sums sums, int s, double[] u, int[] neurons) {
        List<Integer> sizes = network.topology().sizes();
        double[] c = errorSums(sums, s);
        double[] y = network.dilation().y(sums.basis().row(s));
        double[] rounded = new double[neurons.length];
        long[] whole = new long[neurons.length];
        for (int i = 0; i < neurons.length; i++) {
            if (network.isExact()) {
                whole[i] = SumEquations.exactField(sizes, neurons[i], u, y, c, hebb(sums, s));
            } else {
                rounded[i] = SumEquations.field(sizes, neurons[i], u, y, c, hebb(sums, s));
            }
        }
        return new Reading(rounded, whole, SumEquations.energy(sizes, u, y, c, hebb(sums, s)));
    }

    private Reading ofPiece(Numbers weights, long from, double[] u, int[] neurons) {
        double[] w = read(weights, from, (int) Math.min(PIECE, weights.size() - from));
        boolean[] wanted = new boolean[u.length];
        Arrays.stream(neurons).forEach(j -> wanted[j] = true);
        double[] fields = new double[u.length];
        double[] energy = {0};
        network.topology().forEach(from, w.length, (r, set) -> {
            double weight = w[(int) (r - from)];
            energy[0] -= weight * Equations.product(set, u);
            for (int j : set) {
                if (wanted[j]) {
                    fields[j] += weight * Equations.productWithout(set, j, u);
                }
            }
        });
        return new Reading(
                Arrays.stream(neurons).mapToDouble(j -> fields[j]).toArray(), new long[neurons.length], energy[0]);
    }

    private double[] read(Numbers numbers, long from, int count) {
        double[] values = new double[count];
        synchronized (this) { // an engine takes one call at a time
            numbers.read(from, count, values);
        }
        return values;
    }

    private static IntStream basis(Weights.Sums sums) {
        return IntStream.range(0, sums.basis().count()).parallel();
    }

    private static int hebb(Weights.Sums sums, int s) {
        return s < sums.hebbCount() ? 1 : 0;
    }
}
