package sigmapi.io;

import java.util.List;
import java.util.Optional;
import sigmapi.model.Appearance;
import sigmapi.model.Patterns;
import sigmapi.model.Probes;
import sigmapi.model.Shape;

/**
 * What pattern files hold.
 *
 * @param patterns the values, of which the unknown ones mean nothing
 * @param known 1 where a value is known, absent if all are
 * @param labels one for each pattern, or none if the reader was not asked for them
 */
public record PatternData(Patterns patterns, Optional<Patterns> known, Appearance appearance, List<String> labels) {
    public PatternData {
        labels = List.copyOf(labels);
    }

    /** Patterns that are all known and have no labels. */
    public static PatternData of(Patterns patterns, Appearance appearance) {
        return new PatternData(patterns, Optional.empty(), appearance, List.of());
    }

    public Probes probes() {
        return known.map(mask -> new Probes(patterns, mask)).orElseGet(() -> Probes.of(patterns));
    }

    /** The shape, if it covers exactly the values of a pattern. */
    public Optional<Shape> shape() {
        return appearance.shape().filter(shape -> shape.pixels() == patterns.neurons());
    }

    public boolean isKnown(int pattern, int neuron) {
        return known.isEmpty() || known.get().get(pattern, neuron) > 0;
    }
}
