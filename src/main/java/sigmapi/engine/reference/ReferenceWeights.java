package sigmapi.engine.reference;

import sigmapi.engine.Lesson;
import sigmapi.model.BadInputException;
import sigmapi.model.Heap;
import sigmapi.model.Network;
import sigmapi.model.Numbers;
import sigmapi.model.Topology;
import sigmapi.model.Weights;

/** The weights form: one array of all w_R, and a loop over all sets for every quantity. */
final class ReferenceWeights extends ReferenceEngine {
    private static final int MAX_WEIGHTS = Integer.MAX_VALUE - 8;

    private final Topology sets;
    private final double[] w;

    ReferenceWeights(Network network, Lesson lesson) {
        super(network, lesson);
        sets = network.topology();
        Heap.require("the reference, with a copy to save,", sets.exactCount().doubleValue() * 2 * Double.BYTES);
        if (sets.count() > MAX_WEIGHTS) {
            throw new BadInputException("the reference holds at most " + MAX_WEIGHTS + " weights, not "
                    + sets.exactCount() + ": use another backend");
        }
        w = new double[(int) sets.count()];
        if (network.weights() instanceof Weights.Explicit explicit) {
            explicit.values().read(0, w.length, w);
        } else if (network.weights() instanceof Weights.Sums sums && sums.bound(1) > 0) {
            addUp(sums);
        }
    }

    private void addUp(Weights.Sums sums) {
        double[] errorSums = new double[sets.neurons()];
        for (int s = 0; s < sums.basis().count(); s++) {
            double[] y = network.dilation().y(sums.basis().row(s));
            if (s < sums.hebbCount()) {
                sets.forEach((r, set) -> w[(int) r] += Equations.product(set, y));
            }
            sums.errorSums().read((long) s * y.length, y.length, errorSums);
            correct(s, errorSums, y);
        }
    }

    @Override
    double[] fieldsAt(double[] y) {
        double[] fields = new double[y.length];
        sets.forEach((r, set) -> {
            for (int j : set) {
                fields[j] += w[(int) r] * Equations.productWithout(set, j, y);
            }
        });
        return fields;
    }

    @Override
    double energyAt(double[] y) {
        double[] energy = {0};
        sets.forEach((r, set) -> energy[0] -= w[(int) r] * Equations.product(set, y));
        return energy[0];
    }

    @Override
    void correct(int s, double[] e, double[] y) {
        sets.forEach((r, set) -> w[(int) r] += Equations.correction(set, e, y));
    }

    @Override
    public Weights weights() {
        return new Weights.Explicit(Numbers.of(w));
    }

    @Override
    public long bytes() {
        return (long) w.length * Double.BYTES;
    }
}
