package sigmapi.study;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sigmapi.generate.Recipe;
import sigmapi.model.Dice;
import sigmapi.model.Patterns;

/**
 * Where the patterns of a trial come from.
 *
 * @param recipe how they are generated, or null if they are drawn, in a random order, from the study's own patterns
 * @param leading how many of the study's own patterns, from the first on, there are to draw from
 */
public record Source(int neurons, @Nullable Recipe recipe, int leading) {
    public static Source generated(Recipe recipe) {
        return new Source(recipe.neurons(), recipe, 0);
    }

    public static Source firstOf(Patterns own, int leading) {
        return new Source(own.neurons(), null, leading);
    }

    /** Sources that differ draw independently under one seed. */
    Patterns draw(int count, long seed, Optional<Patterns> own) {
        if (recipe != null) {
            List<Number> traits = List.of(neurons, recipe.bias(), recipe.correlation(), recipe.prototypes());
            return recipe.draw(count, Dice.draw(seed, traits.hashCode()));
        }
        long key = Dice.draw(seed, leading);
        return own.orElseThrow().select(Arrays.copyOf(Dice.order(key, leading), count));
    }
}
