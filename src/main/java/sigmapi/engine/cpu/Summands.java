package sigmapi.engine.cpu;

import java.util.ArrayList;
import java.util.List;
import sigmapi.model.Numbers;
import sigmapi.model.Patterns;
import sigmapi.model.Weights;

/** A {@link Summand} for each basis pattern, which together stand for all weights. As numbers they are C. */
final class Summands implements Numbers {
    private final Patterns basis;
    private final int hebbCount;
    private final List<Summand> all = new ArrayList<>();

    Summands(Weights.Sums sums) {
        basis = sums.basis();
        hebbCount = sums.hebbCount();
        double[] errors = new double[basis.neurons()];
        for (int s = 0; s < basis.count(); s++) {
            sums.errorSums().read((long) s * errors.length, errors.length, errors);
            all.add(Summand.of(s, s < hebbCount, errors));
        }
    }

    Patterns basis() {
        return basis;
    }

    List<Summand> all() {
        return all;
    }

    void add(Summand errors) {
        all.set(errors.pattern, all.get(errors.pattern).plus(errors));
    }

    Weights.Sums asWeights() {
        return new Weights.Sums(basis, hebbCount, this);
    }

    /** The binary digits of the largest |C|. */
    int depth() {
        return all.stream().mapToInt(Summand::depth).max().orElse(0);
    }

    @Override
    public long size() {
        return (long) basis.count() * basis.neurons();
    }

    @Override
    public void read(long from, int count, double[] into) {
        int s = (int) (from / basis.neurons());
        int j = (int) (from % basis.neurons());
        for (int k = 0; k < count; k++) {
            into[k] = (double) (all.get(s).magnitude(j) * basis.get(s, j));
            if (++j == basis.neurons()) {
                j = 0;
                s++;
            }
        }
    }
}
