package sigmapi.study.report;

import java.util.Optional;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.apache.commons.math3.special.Erf;
import org.apache.commons.math3.util.CombinatoricsUtils;
import sigmapi.model.Rule;
import sigmapi.study.Cell;
import sigmapi.study.Grid;
import sigmapi.study.Studies;

/** What is known of uncorrelated patterns in a plain network of n neurons with all sets of one size. */
record Theory(int neurons, int size) {
    /** A number of patterns, with its formula. */
    record Limit(String label, double patterns) {}

    static Theory of(Grid grid) {
        return new Theory(grid.source().neurons(), grid.sizes().get(grid.sizes().size() - 1));
    }

    /** The theory of a cell's unstable bits, which only the Hebb rule has. */
    static Optional<Theory> of(Cell cell) {
        return cell.learner().rule() == Rule.HEBB ? Optional.of(of(cell.grid())) : Optional.empty();
    }

    /** The textbook's share of unstable bits at a cell's load. */
    static Optional<Double> published(Cell cell) {
        return Studies.TEXTBOOK.stream()
                .filter(figure ->
                        Math.round(figure.load() * cell.grid().source().neurons()) == cell.load())
                .map(Studies.Published::unstableBits)
                .findFirst();
    }

    /** Under the Hebb rule a field is a signal of m = C(n−1, size−1) plus a nearly normal noise of variance m(t−1). */
    double unstableBits(double patterns) {
        double signal = CombinatoricsUtils.binomialCoefficientDouble(neurons - 1, size - 1);
        return Erf.erfc(Math.sqrt(signal / (patterns - 1) / 2)) / 2;
    }

    /** For pairs the noise is a sum of independent signs, so the share is known exactly, ties included. */
    double closestUnstableBits(int patterns) {
        if (size != 2) {
            return unstableBits(patterns);
        }
        int terms = Math.multiplyExact(neurons - 1, patterns - 1);
        return new BinomialDistribution(null, terms, 0.5)
                .cumulativeProbability(Math.floorDiv(terms - (neurons - 1), 2));
    }

    /** The share of stable patterns, as if their bits were independent. */
    double stablePatterns(double patterns) {
        return Math.pow(1 - unstableBits(patterns), neurons);
    }

    /** The number of patterns that a rule holds as n grows large, where a formula is known. */
    Optional<Limit> limit(Rule rule) {
        double log = Math.log(neurons);
        if (size != 2) {
            double hebb = Math.pow(neurons, size - 1) / (2 * CombinatoricsUtils.factorialDouble(size - 1) * log);
            return Optional.of(new Limit("Hebb: n^" + (size - 1) + " / (2 · " + (size - 1) + "! ln n)", hebb))
                    .filter(mark -> rule == Rule.HEBB);
        }
        return Optional.of(
                switch (rule) {
                    case HEBB -> new Limit("Hebb: n / (2 ln n)", neurons / (2 * log));
                    case STORKEY -> new Limit("Storkey: n / √(2 ln n)", neurons / Math.sqrt(2 * log));
                    case PROJECTION -> new Limit("projection: n", neurons);
                    case PERCEPTRON -> new Limit("any rule: 2n", 2.0 * neurons);
                });
    }
}
