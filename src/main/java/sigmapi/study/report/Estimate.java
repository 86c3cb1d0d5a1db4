package sigmapi.study.report;

import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.interval.ConfidenceInterval;
import org.apache.commons.math3.stat.interval.IntervalUtils;

/** A value with its 95% confidence interval. Both bounds are NaN where there is none. */
record Estimate(double value, double low, double high) {
    private static final double CONFIDENCE = 0.95;

    /** A value that was not sampled. */
    static Estimate bare(double value) {
        return new Estimate(value, Double.NaN, Double.NaN);
    }

    /** The mean of one sample for each seed, with Student's interval. */
    static Optional<Estimate> mean(double... samples) {
        if (samples.length < 2) {
            return samples.length == 0 ? Optional.empty() : Optional.of(bare(samples[0]));
        }
        double mean = StatUtils.mean(samples);
        double t = new TDistribution(null, samples.length - 1).inverseCumulativeProbability((1 + CONFIDENCE) / 2);
        double half = t * Math.sqrt(StatUtils.variance(samples) / samples.length);
        return Optional.of(new Estimate(mean, mean - half, mean + half));
    }

    /** The share of samples that are 1, with Wilson's interval, which stays honest when all agree. */
    static Optional<Estimate> proportion(double... samples) {
        if (samples.length == 0) {
            return Optional.empty();
        }
        int hits = (int) StatUtils.sum(samples);
        ConfidenceInterval wilson = IntervalUtils.getWilsonScoreInterval(samples.length, hits, CONFIDENCE);
        return Optional.of(new Estimate(
                (double) hits / samples.length,
                hits == 0 ? 0 : wilson.getLowerBound(),
                hits == samples.length ? 1 : wilson.getUpperBound()));
    }

    boolean hasInterval() {
        return !Double.isNaN(low);
    }

    /** Error bars are symmetric, so they show this. */
    double longerArm() {
        return hasInterval() ? Math.max(high - value, value - low) : 0;
    }

    /** Under a function that never falls. */
    Estimate map(DoubleUnaryOperator function) {
        return new Estimate(function.applyAsDouble(value), function.applyAsDouble(low), function.applyAsDouble(high));
    }
}
