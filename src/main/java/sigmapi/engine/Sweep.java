package sigmapi.engine;

import org.jspecify.annotations.Nullable;
import sigmapi.model.Dice;
import sigmapi.model.Dilation;
import sigmapi.model.Network;
import sigmapi.model.Patterns;

/** The rule of one sweep over one probe: in which order neurons come up, and when one flips. */
public final class Sweep {
    private final Dilation dilation;
    private final double tieBand;
    private final double selfCoupling;
    private final int @Nullable [] order;
    private final @Nullable Patterns clamped;
    private final int probe;
    private final double coldness;
    private final long heatKey;

    public Sweep(Network network, Course course, int probe, int number) {
        this.dilation = network.dilation();
        this.tieBand = network.tieBand();
        this.selfCoupling = course.selfCoupling();
        this.order = course.shuffled() ? Dice.order(course.orderDice().key(probe, number), network.neurons()) : null;
        this.clamped = course.clamped().orElse(null);
        this.probe = probe;
        this.coldness = 2 / course.heat().at(number);
        this.heatKey = course.heatDice().key(probe, number);
    }

    public boolean isCold() {
        return coldness == Double.POSITIVE_INFINITY;
    }

    /** The neuron that comes up at a place. */
    public int neuron(int place) {
        return order == null ? place : order[place];
    }

    /** Whether neuron j, whose state is x, flips under this field. */
    public boolean flips(int j, int x, double field) {
        double hold = x * field + selfCoupling;
        boolean flips = isCold() ? hold < -tieBand : flipsByHeat(coldness * dilation.alpha(j) * hold, j);
        return flips && (clamped == null || clamped.get(probe, j) < 0);
    }

    /** True with probability 1 / (1 + eᶻ). The cubic is a lower bound of 1 + eᶻ that spares most of the logarithms. */
    private boolean flipsByHeat(double z, int j) {
        double draw = Dice.uniform(heatKey, j);
        return draw * (2 + z * (1 + z * (1.0 / 2 + z * (1.0 / 6)))) < 1 && z < Math.log(1 / draw - 1);
    }
}
