package sigmapi.engine.cpu;

import java.util.ArrayList;
import java.util.List;
import sigmapi.model.SetGroup;
import sigmapi.model.Width;

/** Listed sets of one size. Their weights are doubles from the start: finding the members is what takes the time. */
final class ListedLayer implements Layer {
    private static final int SETS_A_CHORE = 4096;

    private final int neurons;
    private final SetGroup sets;
    private final double[] weights;

    ListedLayer(int neurons, SetGroup sets) {
        this.neurons = neurons;
        this.sets = sets;
        this.weights = new double[sets.count()];
    }

    @Override
    public long count() {
        return weights.length;
    }

    @Override
    public List<Pass.Chore> chores() {
        List<Pass.Chore> chores = new ArrayList<>();
        for (long start = 0; start < weights.length; start += SETS_A_CHORE) {
            int from = (int) start;
            int to = (int) Math.min(weights.length, start + SETS_A_CHORE);
            chores.add((pass, shares) -> {
                if (sets.size() == 3) {
                    return passTriples(from, to, pass, shares);
                }
                if (pass.update != null) {
                    update(from, to, pass.update.y, pass.update.ratio);
                }
                return share(from, to, pass.y, shares);
            });
        }
        return chores;
    }

    @Override
    public double nanos() {
        return 2.0 * weights.length * sets.size();
    }

    @Override
    public Coupling coupling() {
        return sets.size() == 1 ? (j, change, y, fields) -> {} : new Adjacency(neurons, sets, weights);
    }

    @Override
    public double peak() {
        return Vectors.peak(weights, weights.length);
    }

    @Override
    public void read(long from, int count, double[] into, int at) {
        System.arraycopy(weights, (int) from, into, at, count);
    }

    @Override
    public void write(long from, int count, double[] values, int at) {
        System.arraycopy(values, at, weights, (int) from, count);
    }

    @Override
    public void widen(Width width) {
        // Doubles are the widest already.
    }

    /** {@link #update} and {@link #share} for the usual size, where short inner loops would take most of the time. */
    private double passTriples(int from, int to, Pass pass, double[] shares) {
        Pass.Update update = pass.update;
        double total = 0;
        for (int set = from; set < to; ) {
            int c = sets.member(set, 2);
            double ofRow = 0; // sets with one highest member follow each other
            for (; set < to && sets.member(set, 2) == c; set++) {
                int a = sets.member(set, 0);
                int b = sets.member(set, 1);
                if (update != null) {
                    double sum = update.ratio[a] + update.ratio[b] + update.ratio[c];
                    weights[set] += update.y[a] * update.y[b] * update.y[c] * sum;
                }
                double term = weights[set] * pass.y[a] * pass.y[b] * pass.y[c];
                shares[a] += term;
                shares[b] += term;
                ofRow += term;
            }
            shares[c] += ofRow;
            total += ofRow;
        }
        return total;
    }

    private void update(int from, int to, double[] y, double[] ratio) {
        for (int set = from; set < to; set++) {
            double product = 1;
            double sum = 0;
            for (int k = 0; k < sets.size(); k++) {
                int member = sets.member(set, k);
                product *= y[member];
                sum += ratio[member];
            }
            weights[set] += product * sum;
        }
    }

    private double share(int from, int to, double[] y, double[] shares) {
        double total = 0;
        for (int set = from; set < to; set++) {
            double term = weights[set];
            for (int k = 0; k < sets.size(); k++) {
                term *= y[sets.member(set, k)];
            }
            for (int k = 0; k < sets.size(); k++) {
                shares[sets.member(set, k)] += term;
            }
            total += term;
        }
        return total;
    }
}
