package sigmapi.engine;

import java.util.Optional;
import sigmapi.model.Dice;
import sigmapi.model.Patterns;

/**
 * Some sweeps in which neurons change one at a time. A course may be cut anywhere and go on from the states that it
 * reached, with the same result, because random numbers depend only on the seed, the probe's place, the sweep and the
 * neuron.
 *
 * @param shuffled whether each sweep takes the neurons in a fresh random order
 * @param selfCoupling s, which adds s·x_j to A_j
 * @param firstSweep the number of the first sweep
 * @param endSweep no sweep from this number on is run. A cold sweep that changes nothing also ends the course.
 * @param clamped 1 for the neurons of each probe that never change
 */
public record Course(
        boolean shuffled,
        double selfCoupling,
        Heat heat,
        long seed,
        int firstSweep,
        int endSweep,
        Optional<Patterns> clamped) {

    /** Plain cyclic recall, which always ends. */
    public static final Course CYCLIC = new Course(false, 0, Heat.NONE, 0, 0, Integer.MAX_VALUE, Optional.empty());

    /** The temperatures of the first {@code sweeps} sweeps, in even steps. Later sweeps are cold. */
    public record Heat(double first, double last, int sweeps) {
        public static final Heat NONE = new Heat(0, 0, 0);

        public double at(int sweep) {
            return sweep < sweeps ? Math.fma(sweep, step(), first) : 0;
        }

        public double step() {
            return (last - first) / Math.max(1, sweeps - 1);
        }
    }

    /** The same course, cut to these sweeps. */
    public Course part(int first, int end) {
        return new Course(shuffled, selfCoupling, heat, seed, first, end, clamped);
    }

    public Dice orderDice() {
        return new Dice(seed, Dice.Use.ORDER);
    }

    public Dice heatDice() {
        return new Dice(seed, Dice.Use.HEAT);
    }
}
