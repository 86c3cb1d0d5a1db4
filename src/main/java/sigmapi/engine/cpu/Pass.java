package sigmapi.engine.cpu;

import org.jspecify.annotations.Nullable;

/**
 * One pass over the weights: the update of a learning step, if it had errors, and then the fields at the state y.
 *
 * <p>No y_k is zero, so products that lack one neuron follow from whole ones. A pass forms each <i>term</i> w_R Π_{k∈R}
 * y_k once and adds it to the <i>share</i> of every member of R. Then A_j is j's share over y_j, and E is minus the sum
 * of all terms.
 */
final class Pass {
    /** The update w_R += Π_{k∈R} y_k · Σ_{j∈R} ratio_j, with ratio_j = e_j / y_j. Plain ratios are 0, 1 or 2. */
    static final class Update {
        final double[] y;
        final double[] ratio;

        Update(double[] y, double[] ratio) {
            this.y = y;
            this.ratio = ratio;
        }
    }

    /** A part of a pass that one thread does. */
    @FunctionalInterface
    interface Chore {
        /** Adds to the shares, and returns the sum of its terms. */
        double run(Pass pass, double[] shares);
    }

    final @Nullable Update update;
    final double[] y;

    Pass(@Nullable Update update, double[] y) {
        this.update = update;
        this.y = y;
    }
}
