package sigmapi.model;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/**
 * Something to optimise over binary variables, term by term as it was given. Variables count from 0, and a state is a
 * pattern in which 1 and -1 stand for a QUBO's 1 and 0, or for the two sides of a cut.
 */
public final class Problem {
    /** Larger coefficients could add up beyond the range of doubles. */
    private static final double LARGEST_COEFFICIENT = 1e200;

    /** What the terms mean. */
    public enum Kind {
        /** Minimise −Σ w Π x over x in {-1, 1}: terms are the sets and weights of a network. */
        ENERGY,
        /** Minimise Σ q Π z over z in {0, 1}, where a term has one variable or two. */
        QUBO,
        /** Maximise the weight of the edges between two sides, where a term is an edge. */
        MAX_CUT
    }

    /** Receives terms. */
    @FunctionalInterface
    public interface Visitor {
        /** Takes one term with its variables rising, in an array of its own. */
        void visit(int[] variables, double coefficient);
    }

    private static final class Term {
        private final int[] variables;
        private final double coefficient;

        Term(int[] variables, double coefficient) {
            this.variables = variables;
            this.coefficient = coefficient;
        }
    }

    private final Kind kind;
    private final int variables;
    private final List<Term> terms;

    private Problem(Kind kind, int variables, List<Term> terms) {
        this.kind = kind;
        this.variables = variables;
        this.terms = List.copyOf(terms);
    }

    public Kind kind() {
        return kind;
    }

    public int variables() {
        return variables;
    }

    public void forEachTerm(Visitor visitor) {
        terms.forEach(term -> visitor.visit(term.variables.clone(), term.coefficient));
    }

    /** The energy, the QUBO's sum or the cut at the first of these states. It is summed in decimal, and rounded once. */
    public double value(Patterns state) {
        return sum(state, kind);
    }

    /** What is minimised: the {@link #value}, except that for a cut it is Σ w x_u x_v over the edges. */
    public double energy(Patterns state) {
        return kind == Kind.MAX_CUT ? 0 - sum(state, Kind.ENERGY) : value(state);
    }

    /** Whether a {@link #value} is as good as the target, or better. */
    public boolean reaches(double value, double target) {
        return kind == Kind.MAX_CUT ? value >= target : value <= target;
    }

    private double sum(Patterns state, Kind reading) {
        if (state.neurons() != variables) {
            throw new BadInputException("the state has " + state.neurons() + " values: give " + variables);
        }
        BigDecimal sum = BigDecimal.ZERO;
        for (Term term : terms) {
            int lows = 0;
            for (int variable : term.variables) {
                lows += state.get(0, variable) < 0 ? 1 : 0;
            }
            int factor =
                    switch (reading) {
                        case ENERGY -> lows % 2 == 0 ? -1 : 1;
                        case QUBO -> lows == 0 ? 1 : 0;
                        case MAX_CUT -> lows % 2;
                    };
            double part = factor * term.coefficient;
            sum = sum.add(part == (int) part ? BigDecimal.valueOf((int) part) : BigDecimal.valueOf(part));
        }
        return sum.doubleValue();
    }

    /** Collects terms in any order. Repeated terms add up, and a variable need not be in any. */
    public static final class Builder {
        private final Kind kind;
        private final List<Term> terms = new ArrayList<>();
        private int variables;

        /** Starts a problem with at least this many variables. Terms may name more. */
        public Builder(Kind kind, int variables) {
            Require.fromOneTo(Patterns.MAX_NEURONS, "the number of variables", variables);
            this.kind = kind;
            this.variables = variables;
        }

        public Builder add(int[] members, double coefficient) {
            int[] rising = ListedSets.Builder.checked(members, coefficient, Patterns.MAX_NEURONS);
            if ((kind == Kind.QUBO && rising.length > 2) || (kind == Kind.MAX_CUT && rising.length != 2)) {
                throw new BadInputException(
                        "a term has " + rising.length + " variables: give two for an edge, and one or two in a QUBO");
            }
            if (Math.abs(coefficient) > LARGEST_COEFFICIENT) {
                throw new BadInputException("the weight is " + coefficient + ": scale all weights to 1e200 or less");
            }
            terms.add(new Term(rising, coefficient));
            variables = Math.max(variables, rising[rising.length - 1] + 1);
            return this;
        }

        public Problem build() {
            return new Problem(kind, variables, terms);
        }
    }
}
