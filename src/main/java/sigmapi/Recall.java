package sigmapi;

import java.util.List;
import java.util.OptionalInt;
import sigmapi.model.Patterns;

/**
 * Where one probe ended.
 *
 * @param state the final state, as a list of one pattern
 * @param sweeps the sweeps that changed something
 * @param flips the changes of single neurons
 * @param match the first stored pattern that the state equals, counted from 0
 */
public record Recall(Patterns state, int sweeps, long flips, double energy, OptionalInt match) {
    /** The final states of one or more recalls, in order. */
    public static Patterns states(List<Recall> recalls) {
        Patterns.Builder states = new Patterns.Builder(recalls.get(0).state().neurons());
        recalls.forEach(recall -> states.addAll(recall.state()));
        return states.build();
    }
}
