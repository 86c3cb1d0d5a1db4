package sigmapi.engine.cpu;

import sigmapi.model.Heap;
import sigmapi.model.SetGroup;

/** For each neuron, a copy of the listed sets of one size that hold it, so that a flip reads memory in order. */
final class Adjacency implements Layer.Coupling {
    private static final int BYTES_A_NEURON = 48;

    private final int others;
    /** By neuron, the other members of its sets, set after set. */
    private final int[][] partners;
    /** By neuron, the weights of its sets. */
    private final double[][] weights;

    Adjacency(int neurons, SetGroup sets, double[] setWeights) {
        others = sets.size() - 1;
        double bytes = (double) sets.count() * sets.size() * (Double.BYTES + others * Integer.BYTES);
        Heap.require("the index of each neuron's sets", bytes + (double) neurons * BYTES_A_NEURON);
        int[] degrees = new int[neurons];
        for (int set = 0; set < sets.count(); set++) {
            for (int k = 0; k <= others; k++) {
                degrees[sets.member(set, k)]++;
            }
        }
        partners = new int[neurons][];
        weights = new double[neurons][];
        for (int j = 0; j < neurons; j++) {
            partners[j] = new int[degrees[j] * others];
            weights[j] = new double[degrees[j]];
        }
        for (int set = sets.count() - 1; set >= 0; set--) {
            for (int k = 0; k <= others; k++) {
                int j = sets.member(set, k);
                int place = --degrees[j];
                weights[j][place] = setWeights[set];
                for (int other = 0; other < others; other++) {
                    partners[j][place * others + other] = sets.member(set, other < k ? other : other + 1);
                }
            }
        }
    }

    @Override
    public void spread(int j, double change, double[] y, double[] fields) {
        int[] members = partners[j];
        double[] own = weights[j];
        if (others == 1) {
            for (int set = 0; set < own.length; set++) {
                fields[members[set]] += change * own[set];
            }
            return;
        }
        for (int set = 0, at = 0; set < own.length; set++, at += others) {
            double term = change * own[set];
            for (int k = at; k < at + others; k++) {
                term *= y[members[k]];
            }
            for (int k = at; k < at + others; k++) {
                fields[members[k]] += term / y[members[k]];
            }
        }
    }
}
