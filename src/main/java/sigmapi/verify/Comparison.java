package sigmapi.verify;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import sigmapi.model.Network;
import sigmapi.model.Numbers;

/** Compares values that a run of steps led to, and throws a {@link Mismatch} at the first that differs or is NaN. */
record Comparison(Network network, long firstStep, long lastStep) {
    /** For networks that round, as a share of the largest value. */
    private static final double TOLERANCE = 1e-9;
    /** Whole energies can pass 2⁵³ where no field does. Below 10¹² this still demands equality. */
    private static final double WHOLE_ENERGY_TOLERANCE = 1e-12;

    Comparison(Network network, long step) {
        this(network, step, step);
    }

    void equal(String what, double found, double expected) {
        within(0, place -> what, new double[] {found}, new double[] {expected});
    }

    /** Takes the fields of the given neurons, at the state that {@code where} names. */
    void fields(String where, int[] neurons, double[] found, double[] expected) {
        double allowed =
                Math.max(network.tieBand(), rounding(Numbers.of(expected).peak()));
        within(allowed, place -> "the field of neuron " + (neurons[place] + 1) + " at " + where, found, expected);
    }

    void weights(SetSample sets, double[] found, double[] expected) {
        within(rounding(Numbers.of(expected).peak()), place -> weightOf(sets.index(place)), found, expected);
    }

    void weights(Numbers found, Numbers expected) {
        double allowed = rounding(expected.peak());
        for (long done = 0; done < expected.size(); done += Numbers.PIECE) {
            long from = done;
            double[] foundPiece = new double[(int) Math.min(Numbers.PIECE, expected.size() - from)];
            double[] expectedPiece = new double[foundPiece.length];
            found.read(from, foundPiece.length, foundPiece);
            expected.read(from, foundPiece.length, expectedPiece);
            within(allowed, place -> weightOf(from + place), foundPiece, expectedPiece);
        }
    }

    /** Takes the state's fields too, which tell how large the terms of its energy are. */
    void energy(String where, double found, double expected, double[] fields) {
        double terms = Math.abs(expected) + Arrays.stream(fields).map(Math::abs).sum();
        double allowed = terms * (network.isExact() ? WHOLE_ENERGY_TOLERANCE : TOLERANCE);
        within(allowed, place -> "the energy of " + where, new double[] {found}, new double[] {expected});
    }

    void within(double allowed, IntFunction<String> what, double[] found, double[] expected) {
        for (int i = 0; i < expected.length; i++) {
            double gap = Math.abs(found[i] - expected[i]);
            if (!Double.isFinite(gap) || (gap > 0 && !(gap <= allowed))) {
                throw new Mismatch(new Difference(firstStep, lastStep, what.apply(i), found[i], expected[i]));
            }
        }
    }

    private double rounding(double largest) {
        return network.isExact() ? 0 : TOLERANCE * largest;
    }

    private String weightOf(long index) {
        return Arrays.stream(SetSample.members(network.topology(), index))
                .mapToObj(k -> String.valueOf(k + 1))
                .collect(Collectors.joining(", ", "the weight of {", "}"));
    }
}
