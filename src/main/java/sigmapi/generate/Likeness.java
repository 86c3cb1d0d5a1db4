package sigmapi.generate;

import java.util.OptionalDouble;
import sigmapi.model.Patterns;

/**
 * How black and how alike patterns really are.
 *
 * @param bias the share of 1s
 * @param overlap the mean of x·x′/n over all pairs of patterns of one prototype, if there is such a pair
 */
public record Likeness(double bias, OptionalDouble overlap) {
    /** Measures patterns of which number s belongs to prototype s % prototypes, in t·n time. */
    public static Likeness of(Patterns patterns, int prototypes) {
        int neurons = patterns.neurons();
        double total = 0;
        double products = 0;
        double pairs = 0;
        for (int first = 0; first < Math.min(prototypes, patterns.count()); first++) {
            double[] sums = new double[neurons];
            double members = 0;
            for (long s = first; s < patterns.count(); s += prototypes) {
                members++;
                for (int j = 0; j < neurons; j++) {
                    sums[j] += patterns.get((int) s, j);
                }
            }
            for (double sum : sums) {
                total += sum;
                products += sum * sum - members;
            }
            pairs += members * (members - 1);
        }
        return new Likeness(
                (1 + total / neurons / patterns.count()) / 2,
                pairs == 0 ? OptionalDouble.empty() : OptionalDouble.of(products / pairs / neurons));
    }

    /** The overlap beyond what the bias explains, as Pearson's correlation. Patterns of one colour have none. */
    public OptionalDouble correlation() {
        double explained = (2 * bias - 1) * (2 * bias - 1);
        return overlap.isEmpty() || explained == 1
                ? OptionalDouble.empty()
                : OptionalDouble.of((overlap.getAsDouble() - explained) / (1 - explained));
    }
}
