package sigmapi.engine.reference;

import java.util.Arrays;
import java.util.List;
import sigmapi.engine.Lesson;
import sigmapi.model.Heap;
import sigmapi.model.Network;
import sigmapi.model.Numbers;
import sigmapi.model.Patterns;
import sigmapi.model.Weights;

/** The overlap form: the error sums C, and a loop over all basis patterns for every quantity. */
final class ReferenceSums extends ReferenceEngine {
    private final List<Integer> sizes;
    private final Patterns basis;
    private final int hebbCount;
    private final double[][] y;
    private final double[][] c;

    ReferenceSums(Network network, Lesson lesson) {
        super(network, lesson);
        Weights.Sums sums = (Weights.Sums) network.weights();
        Heap.require(
                "the reference, with a copy to save,", 4.0 * sums.errorSums().size() * Double.BYTES);
        sizes = network.topology().sizes();
        basis = sums.basis();
        hebbCount = sums.hebbCount();
        y = new double[basis.count()][];
        c = new double[basis.count()][basis.neurons()];
        for (int s = 0; s < basis.count(); s++) {
            y[s] = network.dilation().y(basis.row(s));
            sums.errorSums().read((long) s * basis.neurons(), basis.neurons(), c[s]);
        }
    }

    @Override
    double[] fieldsAt(double[] u) {
        double[] fields = new double[u.length];
        for (int j = 0; j < u.length; j++) {
            long exact = 0;
            for (int s = 0; s < basis.count(); s++) {
                if (network.isExact()) {
                    exact += SumEquations.exactField(sizes, j, u, y[s], c[s], hebb(s));
                } else {
                    fields[j] += SumEquations.field(sizes, j, u, y[s], c[s], hebb(s));
                }
            }
            fields[j] += (double) exact;
        }
        return fields;
    }

    @Override
    double energyAt(double[] u) {
        double energy = 0;
        for (int s = 0; s < basis.count(); s++) {
            energy += SumEquations.energy(sizes, u, y[s], c[s], hebb(s));
        }
        return energy;
    }

    @Override
    void correct(int s, double[] e, double[] dilated) {
        double[] sums = c[basis.count() - lesson.patterns().count() + s];
        for (int j = 0; j < e.length; j++) {
            sums[j] += e[j];
        }
    }

    @Override
    public Weights weights() {
        double[] all = Arrays.stream(c).flatMapToDouble(Arrays::stream).toArray();
        return new Weights.Sums(basis, hebbCount, Numbers.of(all));
    }

    @Override
    public long bytes() {
        return 2L * basis.count() * basis.neurons() * Double.BYTES;
    }

    private int hebb(int s) {
        return s < hebbCount ? 1 : 0;
    }
}
