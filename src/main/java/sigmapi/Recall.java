package sigmapi;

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
public record Recall(Patterns state, int sweeps, long flips, double energy, OptionalInt match) {}
