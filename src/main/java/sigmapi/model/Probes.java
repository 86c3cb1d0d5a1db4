package sigmapi.model;

import java.util.Arrays;

/**
 * States to recall from, in which some neurons may be unknown.
 *
 * @param values the known values. Those of unknown neurons are ignored.
 * @param known 1 where a neuron is known
 */
public record Probes(Patterns values, Patterns known) {
    public Probes {
        if (values.neurons() != known.neurons() || values.count() != known.count()) {
            throw new BadInputException("the mask covers " + known + ", but the probes are " + values);
        }
    }

    /** Probes with no unknown neuron. */
    public static Probes of(Patterns values) {
        Patterns.Builder known = new Patterns.Builder(values.neurons());
        long[] all = new long[values.stride()];
        Arrays.fill(all, -1L);
        for (int p = 0; p < values.count(); p++) {
            known.addPacked(all, 0);
        }
        return new Probes(values, known.build());
    }

    public boolean hasUnknowns() {
        return !known.equals(of(values).known);
    }

    /** The states that recall starts from: each unknown neuron takes a seeded random value. */
    public Patterns start(long seed) {
        Dice dice = new Dice(seed, Dice.Use.UNKNOWNS);
        Patterns.Builder states = new Patterns.Builder(values.neurons());
        long[] words = new long[values.stride()];
        for (int p = 0; p < values.count(); p++) {
            long key = dice.key(p, 0);
            for (int w = 0; w < words.length; w++) {
                words[w] = (values.word(p, w) & known.word(p, w)) | (Dice.draw(key, w) & ~known.word(p, w));
            }
            states.addPacked(words, 0);
        }
        return states.build();
    }
}
