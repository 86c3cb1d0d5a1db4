package sigmapi.engine.reference;

import sigmapi.engine.Engine;
import sigmapi.engine.Walker;
import sigmapi.model.Patterns;

/** Asks an engine for all fields afresh after every flip. */
public final class LiteralWalker implements Walker {
    private final Engine engine;
    private final int[] x;
    private double[] fields;

    public LiteralWalker(Engine engine, int[] start) {
        this.engine = engine;
        this.x = start.clone();
        this.fields = engine.fields(Patterns.of(x))[0];
    }

    @Override
    public double field(int neuron) {
        return fields[neuron];
    }

    @Override
    public void flip(int neuron) {
        x[neuron] = -x[neuron];
        fields = engine.fields(Patterns.of(x))[0];
    }

    @Override
    public double energy() {
        return engine.energies(Patterns.of(x))[0];
    }
}
