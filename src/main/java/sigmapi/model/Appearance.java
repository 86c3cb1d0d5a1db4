package sigmapi.model;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * How patterns looked in their files, so that probes are read, and results written, in the same way.
 *
 * @param names one for each pattern given, left-out ones included, or none at all. A name may be empty.
 * @param threshold the level that split grey values, absent where there were none
 * @param inverted whether on and off were swapped on reading
 */
public record Appearance(
        PatternFormat format, Optional<Shape> shape, List<String> names, OptionalDouble threshold, boolean inverted) {
    /** A table of 1 and -1, and nothing more. */
    public static final Appearance PLAIN =
            new Appearance(PatternFormat.TABLE, Optional.empty(), List.of(), OptionalDouble.empty(), false);

    public Appearance {
        names = List.copyOf(names);
        Require.finite("the threshold", threshold.orElse(0));
    }

    /** The name at this place among the patterns given, counted from 0. */
    public Optional<String> name(int place) {
        return place < names.size() ? Optional.of(names.get(place)).filter(name -> !name.isEmpty()) : Optional.empty();
    }

    public Appearance withShape(Optional<Shape> other) {
        return new Appearance(format, other, names, threshold, inverted);
    }

    public Appearance withNames(List<String> others) {
        return new Appearance(format, shape, others, threshold, inverted);
    }
}
