package sigmapi.engine.cpu;

/** Loops over doubles. Each is a method of its own, so that the JIT compiles it early and on its own profile. */
final class Vectors {
    private Vectors() {}

    /** sum += a · x, over the length of x. */
    static void add(double[] sum, double a, double[] x) {
        for (int k = 0; k < x.length; k++) {
            sum[k] += a * x[k];
        }
    }

    /** sum += a · x + b · y, over the length of the sum. */
    static void add(double[] sum, double a, double[] x, double b, double[] y) {
        for (int k = 0; k < sum.length; k++) {
            sum[k] += a * x[k] + b * y[k];
        }
    }

    /** sum += a · x ∘ y, over the length of the sum. */
    static void addProduct(double[] sum, double a, double[] x, double[] y) {
        for (int k = 0; k < sum.length; k++) {
            sum[k] += a * x[k] * y[k];
        }
    }

    /** x *= factors, for the first {@code count}. */
    static void multiply(double[] x, double[] factors, int count) {
        for (int k = 0; k < count; k++) {
            x[k] *= factors[k];
        }
    }

    /** The largest magnitude among the first {@code count}, or NaN if there is one. */
    static double peak(double[] x, int count) {
        double peak = 0;
        for (int k = 0; k < count; k++) {
            if (!(Math.abs(x[k]) <= peak)) {
                peak = Math.max(peak, Math.abs(x[k]));
            }
        }
        return peak;
    }

    /** x · y, over the length of x. Java may not reorder a sum, so four are kept to hide the adder's delay. */
    static double dot(double[] x, double[] y) {
        double a = 0;
        double b = 0;
        double c = 0;
        double d = 0;
        int k = 0;
        for (; k < x.length - 3; k += 4) {
            a += x[k] * y[k];
            b += x[k + 1] * y[k + 1];
            c += x[k + 2] * y[k + 2];
            d += x[k + 3] * y[k + 3];
        }
        for (; k < x.length; k++) {
            a += x[k] * y[k];
        }
        return a + b + (c + d);
    }
}
