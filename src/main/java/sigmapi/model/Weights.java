package sigmapi.model;

/** The weights of a network, in one of two equivalent forms. */
public sealed interface Weights {
    /** Every w_R, in the order of the {@link Topology}. */
    record Explicit(Numbers values) implements Weights {}

    /**
     * Weights as sums over patterns: w_R = Σ_s [H_s Π_{k∈R} y_sk + Σ_{j∈R} C_sj Π_{k∈R∖j} y_sk].
     *
     * @param basis the patterns that the sums run over
     * @param hebbCount H_s is 1 for this many leading patterns and 0 for the rest
     * @param errorSums C, pattern after pattern: the sum of the errors of all learning steps on that pattern. C_sj is
     *     whole, and zero or of the sign of x_sj.
     */
    record Sums(Patterns basis, int hebbCount, Numbers errorSums) implements Weights {
        public Sums {
            if (hebbCount < 0 || hebbCount > basis.count() || errorSums.size() != cells(basis)) {
                throw new BadInputException(
                        errorSums.size() + " error sums and " + hebbCount + " Hebb terms do not fit " + basis);
            }
        }

        /** Zero weights, ready to learn these patterns. */
        public static Sums zero(Patterns patterns) {
            return new Sums(patterns, 0, Numbers.zeros(cells(patterns)));
        }

        /** The Hebb rule's weights. */
        public static Sums hebb(Patterns patterns) {
            return new Sums(patterns, patterns.count(), Numbers.zeros(cells(patterns)));
        }

        /** The same weights over a basis that ends with {@code patterns}, ready to learn them. */
        public Sums endingWith(Patterns patterns) {
            int rest = basis.count() - patterns.count();
            if (rest >= 0 && basis.slice(rest, basis.count()).equals(patterns)) {
                return this;
            }
            Patterns longer = basis.followedBy(patterns);
            return new Sums(longer, hebbCount, errorSums.paddedTo(cells(longer)));
        }

        /** No weight of a plain network with sets up to this size is larger. Reads all error sums. */
        public double bound(int size) {
            return hebbCount + (double) size * basis.count() * errorSums.peak();
        }

        private static long cells(Patterns patterns) {
            return (long) patterns.count() * patterns.neurons();
        }
    }
}
