package sigmapi.pairwise;

import sigmapi.model.BadInputException;
import sigmapi.model.Heap;

/** The weights of all pairs i &lt; j in one array, by j and then by i, which is the order of a topology. */
final class Triangle {
    private static final int MAX_NEURONS = 65_535;

    private Triangle() {}

    /** Zero weights, if they fit twice, for the model's copy, beside {@code scratch} more doubles. */
    static double[] zeros(String rule, int neurons, double scratch) {
        if (neurons > MAX_NEURONS) {
            throw new BadInputException("the " + rule + " rule takes up to " + MAX_NEURONS + " neurons, not " + neurons
                    + ": use the perceptron rule");
        }
        Heap.require("the " + rule + " rule", (2.0 * row(neurons) + scratch) * Double.BYTES);
        return new double[row(neurons)];
    }

    /** Where the pairs whose higher neuron is j begin. */
    static int row(int j) {
        return (int) ((long) j * (j - 1) / 2);
    }
}
