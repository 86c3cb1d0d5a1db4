package sigmapi.model;

/**
 * A sigma-pi Hopfield network. For a state x with dilated state y, the field of neuron j is A_j = Σ_{R∋j} w_R
 * Π_{k∈R∖j} y_k and the energy is E = −Σ_R w_R Π_{k∈R} y_k.
 *
 * @param topology Γ, the sets R
 * @param dilation the map from x to y
 * @param tieBand τ: a field within τ of zero has no sign. It is 0 exactly when y = x and all weights are whole.
 * @param weights the w_R
 */
public record Network(Topology topology, Dilation dilation, double tieBand, Weights weights) {
    public Network {
        int neurons = topology.neurons();
        if (dilation.neurons() != neurons) {
            throw new BadInputException(
                    "the dilation is for " + dilation.neurons() + " neurons, but the network has " + neurons);
        }
        if (weights instanceof Weights.Explicit explicit && explicit.values().size() != topology.count()) {
            throw new BadInputException("there are " + explicit.values().size() + " weights for "
                    + topology.exactCount() + " sets: give one for each set");
        }
        if (weights instanceof Weights.Sums sums && sums.basis().neurons() != neurons) {
            throw new BadInputException("the weights sum over " + sums.basis() + ", but the network has " + neurons);
        }
        if (!(tieBand >= 0 && Double.isFinite(tieBand)) || (tieBand == 0 && !dilation.isPlain())) {
            throw new BadInputException("the fields pass the range of doubles: use a smaller lambda or weights");
        }
    }

    public int neurons() {
        return topology.neurons();
    }

    /** Whether all arithmetic is in whole numbers, so that every backend and form gives identical results. */
    public boolean isExact() {
        return tieBand == 0;
    }

    /** The sign of a field: -1, 1, or 0 within the tie band. */
    public int sign(double field) {
        if (Math.abs(field) <= tieBand) {
            return 0;
        }
        return field > 0 ? 1 : -1;
    }

    public Network withWeights(Weights others) {
        return new Network(topology, dilation, tieBand, others);
    }
}
