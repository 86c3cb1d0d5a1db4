package sigmapi.model;

import java.util.List;
import java.util.Optional;

/**
 * What the user calls a model's patterns: their numbers among those given, of which some may have been left out.
 *
 * @param leftOut the places of the given patterns that the model does not hold, rising and counted from 0
 * @param appearance how the given patterns looked in their files, and the names that they had there
 * @param labels what the last neurons of each pattern stand for, in a model that classifies
 */
public record PatternNames(List<Integer> leftOut, Appearance appearance, Optional<LabelCodes> labels) {
    /** Patterns that are numbered 1, 2, 3 and so on. */
    static final PatternNames IN_ORDER = new PatternNames(List.of(), Appearance.PLAIN, Optional.empty());

    public PatternNames {
        leftOut = List.copyOf(leftOut);
        int previous = -1;
        for (int place : leftOut) {
            if (place <= previous) {
                throw new BadInputException("the patterns left out are not in rising order at " + (place + 1L));
            }
            previous = place;
        }
    }

    /** The name of the model's pattern at this place. */
    public Optional<String> name(int pattern) {
        return appearance.name(number(pattern) - 1);
    }

    /** The number, counted from 1 among the patterns given, of the model's pattern at this place. */
    public int number(int pattern) {
        int before = 0;
        int atMost = leftOut.size();
        while (before < atMost) {
            int gap = (before + atMost) >>> 1;
            if (leftOut.get(gap) - gap <= pattern) {
                before = gap + 1;
            } else {
                atMost = gap;
            }
        }
        return pattern + before + 1;
    }
}
