package sigmapi.engine.reference;

/** What one set R contributes to each quantity. Whole numbers below 2⁵³ are exact in these doubles. */
public final class Equations {
    private Equations() {}

    /** Π_{k∈R} y_k: what the Hebb rule adds to w_R, and the factor of w_R in −E. */
    public static double product(int[] set, double[] y) {
        double product = 1;
        for (int k : set) {
            product *= y[k];
        }
        return product;
    }

    /** Π_{k∈R∖j} y_k: the factor of w_R in A_j. */
    public static double productWithout(int[] set, int j, double[] y) {
        double product = 1;
        for (int k : set) {
            if (k != j) {
                product *= y[k];
            }
        }
        return product;
    }

    /** Σ_{j∈R} Δ_j w_R with Δ_j w_R = e_j Π_{k∈R∖j} y_k: what a perceptron step adds to w_R. */
    public static double correction(int[] set, double[] e, double[] y) {
        double sum = 0;
        for (int j : set) {
            sum += e[j] * productWithout(set, j, y);
        }
        return sum;
    }
}
