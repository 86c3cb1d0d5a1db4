package sigmapi.engine.cpu;

import sigmapi.model.Dilation;

/**
 * A dilated state u, with all that Newton's identities ask of it. A pattern has one of two values y_j at a neuron, and
 * its <i>key</i> there is 2j if x_j is -1 and 2j + 1 if it is 1.
 *
 * <p>One of the two is the larger in magnitude, and under a strong dilation it is rare and far larger. So sums start
 * from the small value and add the gap where the large one occurs: the other way round would cancel.
 */
final class Powers {
    /** x_j · (−u_j y_j)^q, as [q][key]. */
    final double[][] signed;

    final double[] u;
    private final Dilation dilation;

    Powers(Dilation dilation, int[] x, int highest) {
        this.dilation = dilation;
        u = new double[x.length];
        signed = new double[highest + 1][2 * x.length];
        for (int j = 0; j < x.length; j++) {
            set(j, x[j]);
        }
    }

    void flip(int j) {
        set(j, u[j] > 0 ? -1 : 1);
    }

    /** The x of a key. */
    static int sign(int key) {
        return (key & 1) * 2 - 1;
    }

    /** The key of the smaller |y_j|. */
    int smallKey(int j) {
        return 2 * j + (dilation.d(j) > 0 ? 1 : 0);
    }

    /** (−u_j y_j)^q. */
    double power(int q, int key) {
        return sign(key) * signed[q][key];
    }

    double y(int key) {
        return dilation.y(key / 2, sign(key));
    }

    private void set(int j, int x) {
        u[j] = dilation.y(j, x);
        for (int key = 2 * j; key < 2 * j + 2; key++) {
            double factor = -u[j] * y(key);
            double value = sign(key);
            for (double[] powers : signed) {
                powers[key] = value;
                value *= factor;
            }
        }
    }
}
