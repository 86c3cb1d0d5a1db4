package sigmapi.model;

import java.util.Arrays;

/** The map from a state x to the dilated state y_k = α_k x_k − d_k, with α_k &gt; |d_k|. Immutable. */
public final class Dilation {
    private final double[] alpha;
    private final double[] d;
    private final boolean plain;

    public Dilation(double[] alpha, double[] d) {
        if (alpha.length != d.length) {
            throw new BadInputException("α has " + alpha.length + " values and d " + d.length + ": give n of each");
        }
        this.alpha = alpha.clone();
        this.d = new double[d.length];
        boolean identity = true;
        for (int k = 0; k < d.length; k++) {
            if (!(Math.abs(d[k]) < alpha[k] && Double.isFinite(alpha[k]))) {
                throw new BadInputException("neuron " + (k + 1) + " has α = " + alpha[k] + " and d = " + d[k]
                        + ": α must be finite and above |d|, so give other values or a smaller lambda");
            }
            this.d[k] = d[k] == 0 ? 0 : d[k]; // no negative zero, so that equal dilations compare equal
            identity &= alpha[k] == 1 && d[k] == 0;
        }
        this.plain = identity;
    }

    /** α = 1 and d = 0. */
    public static Dilation plain(int neurons) {
        double[] ones = new double[neurons];
        Arrays.fill(ones, 1);
        return new Dilation(ones, new double[neurons]);
    }

    /** d_k = λ · (the mean of x_k over the patterns) and α_k = √(1 + d_k²). */
    public static Dilation of(Patterns patterns, double lambda) {
        Require.fromZero("lambda", lambda);
        int neurons = patterns.neurons();
        if (lambda == 0) {
            return plain(neurons);
        }
        double[] d = new double[neurons];
        for (int s = 0; s < patterns.count(); s++) {
            for (int k = 0; k < neurons; k++) {
                d[k] += patterns.get(s, k);
            }
        }
        Arrays.setAll(d, k -> lambda * d[k] / patterns.count());
        return new Dilation(Arrays.stream(d).map(v -> Math.sqrt(1 + v * v)).toArray(), d);
    }

    public int neurons() {
        return alpha.length;
    }

    /** Whether y = x. */
    public boolean isPlain() {
        return plain;
    }

    public double alpha(int neuron) {
        return alpha[neuron];
    }

    public double d(int neuron) {
        return d[neuron];
    }

    /** The dilated value of one neuron whose state is x, 1 or -1. */
    public double y(int neuron, int x) {
        return alpha[neuron] * x - d[neuron];
    }

    /** The dilated state. */
    public double[] y(int[] x) {
        double[] y = new double[x.length];
        for (int k = 0; k < x.length; k++) {
            y[k] = y(k, x[k]);
        }
        return y;
    }

    /** The larger of a neuron's two |y|. */
    public double reach(int neuron) {
        return alpha[neuron] + Math.abs(d[neuron]);
    }

    /** The largest |y| of any neuron. */
    public double reach() {
        double reach = 0;
        for (int k = 0; k < alpha.length; k++) {
            reach = Math.max(reach, reach(k));
        }
        return reach;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Dilation that && Arrays.equals(alpha, that.alpha) && Arrays.equals(d, that.d);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(alpha) + Arrays.hashCode(d);
    }
}
