package sigmapi.engine.cpu;

import java.util.List;
import sigmapi.engine.Walker;
import sigmapi.model.Dilation;

/** Keeps all fields and the energy, and on a flip visits only the sets that hold that neuron. */
final class FieldWalker implements Walker {
    private final Dilation dilation;
    private final Layer.Coupling[] couplings;
    private final double[] y;
    private final double[] fields;
    private double energy;

    /** Takes over the arrays of {@code start}. */
    FieldWalker(Dilation dilation, List<Layer.Coupling> couplings, Reading start) {
        this.dilation = dilation;
        this.couplings = couplings.toArray(new Layer.Coupling[0]);
        this.y = start.y;
        this.fields = start.fields;
        this.energy = start.energy;
    }

    @Override
    public double field(int neuron) {
        return fields[neuron];
    }

    @Override
    public void flip(int neuron) {
        double flipped = dilation.y(neuron, y[neuron] > 0 ? -1 : 1);
        double change = flipped - y[neuron];
        energy -= change * fields[neuron];
        y[neuron] = 1;
        for (Layer.Coupling coupling : couplings) {
            coupling.spread(neuron, change, y, fields);
        }
        y[neuron] = flipped;
    }

    @Override
    public double energy() {
        return energy;
    }
}
