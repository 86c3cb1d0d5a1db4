package sigmapi.generate;

import java.util.stream.IntStream;
import sigmapi.model.Dice;
import sigmapi.model.Heap;
import sigmapi.model.Patterns;
import sigmapi.model.Require;

/**
 * A kind of random pattern. Pattern s belongs to prototype s % prototypes. Each of its values is the prototype's with
 * probability √correlation, and otherwise is drawn afresh, so the bias does not depend on the correlation.
 *
 * @param bias the share of 1s, which are black
 * @param correlation Pearson's, between two patterns of one prototype. At 0 all values are independent.
 */
public record Recipe(int neurons, double bias, double correlation, int prototypes) {
    private static final int PROTOTYPE_ROUND = 1;
    private static final int COPY_ROUND = 2;

    public Recipe {
        Require.fromOneTo(Patterns.MAX_NEURONS, "the number of neurons", neurons);
        Require.share("the bias", bias);
        Require.share("the correlation", correlation);
        Require.fromOne("the number of prototypes", prototypes);
    }

    /** Patterns whose values are all independent. */
    public static Recipe independent(int neurons, double bias) {
        return new Recipe(neurons, bias, 0, 1);
    }

    /** Draws patterns. With one seed, a shorter list is the start of a longer one. */
    public Patterns draw(int count, long seed) {
        Require.fromOne("the number of patterns", count);
        Heap.require("a list of " + count + " patterns", 4.0 * count * Patterns.stride(neurons) * Long.BYTES);
        Patterns fresh = Patterns.random(neurons, count, bias, seed);
        if (correlation == 0) {
            return fresh;
        }
        Dice dice = new Dice(seed, Dice.Use.PATTERNS);
        Patterns centres = prototypes(Math.min(prototypes, count), dice);
        double copied = Math.sqrt(correlation);
        Patterns.Builder patterns = new Patterns.Builder(neurons);
        for (int s = 0; s < count; s++) {
            int[] row = fresh.row(s);
            long key = dice.key(s, COPY_ROUND);
            for (int j = 0; j < neurons; j++) {
                row[j] = Dice.uniform(key, j) < copied ? centres.get(s % prototypes, j) : row[j];
            }
            patterns.add(row);
        }
        return patterns.build();
    }

    /** Each has the bias as exactly as n allows, since all of its patterns would inherit a stray one. */
    private Patterns prototypes(int count, Dice dice) {
        long black = Math.round(bias * neurons);
        Patterns.Builder centres = new Patterns.Builder(neurons);
        for (int p = 0; p < count; p++) {
            long key = dice.key(p, PROTOTYPE_ROUND);
            centres.add(IntStream.of(Dice.order(key, neurons))
                    .map(place -> place < black ? 1 : -1)
                    .toArray());
        }
        return centres.build();
    }
}
