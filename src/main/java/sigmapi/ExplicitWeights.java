package sigmapi;

import sigmapi.engine.cpu.Expansion;
import sigmapi.model.Network;
import sigmapi.model.Numbers;

/** The weights of a network one by one, whatever form holds them. */
public final class ExplicitWeights {
    private ExplicitWeights() {}

    /**
     * Every w_R, in the order of the network's {@link sigmapi.model.Topology}. Sums over patterns are worked out as
     * they are read, on all cores, so the weights need not fit in memory.
     */
    public static Numbers of(Network network) {
        return Expansion.of(network);
    }
}
