package sigmapi.engine;

import java.util.Arrays;
import sigmapi.model.Binomials;
import sigmapi.model.CompleteSets;

/**
 * The overlap form of a plain network, as a table.
 *
 * <p>Take a state u and a basis pattern y with error sums C and Hebb switch H. Let h = u·C and g = y·C. Even powers of
 * ±1 are 1, so Newton's identities collapse, and what the pattern adds to A_j is
 *
 * <pre>
 * C_j · ERROR + u_j C_j y_j · BOTH
 *     + y_j (h · PATTERN_H + g · PATTERN_G + H · PATTERN_HEBB)
 *     + u_j (h · STATE_H + g · STATE_G + H · STATE_HEBB)
 * </pre>
 *
 * where each coefficient depends only on the Hamming distance between u and y. Sums in longs may wrap on the way: they
 * are right whenever the field itself fits, which {@link Headroom} ensures.
 *
 * <p>What the pattern adds to −E is h · ENERGY_H + g · ENERGY_G + H · ENERGY_HEBB, which can pass 2⁶³ where no field
 * does, so those three are doubles.
 */
public final class PlainTerms {
    /** The coefficients of the field. */
    public enum Term {
        ERROR(0),
        BOTH(1),
        PATTERN_H(2),
        PATTERN_G(3),
        PATTERN_HEBB(4),
        STATE_H(5),
        STATE_G(6),
        STATE_HEBB(7);

        /** Its place in the Terms struct of plain.cuh. */
        private final int place;

        Term(int place) {
            this.place = place;
        }
    }

    /** The coefficients of −E. */
    public record Energy(double onH, double onG, double onHebb) {}

    private static final int TERMS = Term.values().length;

    private final CompleteSets sets;
    private final long[] table;
    /** By distance, made when first needed. Threads that race make equal ones. */
    private final Energy[] energies;

    public PlainTerms(CompleteSets sets) {
        this.sets = sets;
        this.table = new long[(sets.neurons() + 1) * TERMS];
        this.energies = new Energy[sets.neurons() + 1];
        // The elementary symmetric sums e_k of the products u_k y_k, which at distance 0 are all 1.
        long[] e = new long[sets.maxSize()];
        Arrays.setAll(e, k -> Binomials.exact(sets.neurons(), k).longValue());
        for (int distance = 0; distance <= sets.neurons(); distance++) {
            for (int size : sets.sizes()) {
                addSize(distance, size, e);
            }
            moveOneFurther(e);
        }
    }

    public long get(Term term, int distance) {
        return table[distance * TERMS + term.place];
    }

    /** All coefficients, as [distance][term]. */
    public long[] toArray() {
        return table.clone();
    }

    /** The largest magnitude of a coefficient at any distance. */
    public double peak(Term term) {
        double peak = 0;
        for (int distance = 0; distance <= sets.neurons(); distance++) {
            peak = Math.max(peak, Math.abs((double) get(term, distance)));
        }
        return peak;
    }

    /** The coefficients of −E at one distance, exact while they are below 2⁵³. */
    public Energy energy(int distance) {
        Energy energy = energies[distance];
        if (energy == null) {
            energy = workOutEnergy(distance);
            energies[distance] = energy;
        }
        return energy;
    }

    private Energy workOutEnergy(int distance) {
        int n = sets.neurons();
        double[] e = new double[sets.maxSize() + 1];
        e[0] = 1;
        for (int k = 0; k + 1 < e.length; k++) {
            e[k + 1] = ((n - 2.0 * distance) * e[k] - (k == 0 ? 0 : (n - k + 1) * e[k - 1])) / (k + 1);
        }
        double[] alternate = new double[2];
        double onHebb = 0;
        for (int size : sets.sizes()) {
            onHebb += e[size];
            for (int i = 1; i <= size; i++) {
                alternate[i % 2] += e[size - i];
            }
        }
        return new Energy(alternate[1], -alternate[0], onHebb);
    }

    /** Turns one product from 1 to -1: divides Σ e_k z^k by 1 + z and multiplies it by 1 − z. */
    private static void moveOneFurther(long[] e) {
        for (int k = 1; k < e.length; k++) {
            e[k] -= e[k - 1];
        }
        for (int k = e.length - 1; k > 0; k--) {
            e[k] -= e[k - 1];
        }
    }

    /**
     * Leaving neuron j out of e_r gives Σ_q (−u_j y_j)^q e_{r−q}, and the part of e_k that is linear in C is h (e_{k−1}
     * + e_{k−3} + …) − g (e_{k−2} + e_{k−4} + …).
     */
    private void addSize(int distance, int size, long[] e) {
        for (int q = 0; q < size; q++) {
            int k = size - 1 - q;
            boolean even = q % 2 == 0;
            long sign = even ? 1 : -1;
            add(even ? Term.ERROR : Term.BOTH, distance, sign * (q + 1) * e[k]);
            add(even ? Term.PATTERN_HEBB : Term.STATE_HEBB, distance, sign * e[k]);
            for (int i = 1; i <= k; i++) {
                if (i % 2 == 1) {
                    add(even ? Term.PATTERN_H : Term.STATE_H, distance, sign * e[k - i]);
                } else {
                    add(even ? Term.PATTERN_G : Term.STATE_G, distance, -sign * e[k - i]);
                }
            }
        }
    }

    private void add(Term term, int distance, long value) {
        table[distance * TERMS + term.place] += value;
    }
}
