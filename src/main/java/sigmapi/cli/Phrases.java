package sigmapi.cli;

import java.util.stream.Collectors;
import sigmapi.model.Appearance;
import sigmapi.model.CompleteSets;
import sigmapi.model.LabelCodes;
import sigmapi.model.Topology;
import sigmapi.text.Words;

/** How several commands describe the parts of a model. */
final class Phrases {
    private Phrases() {}

    /** What follows a count of patterns, as in " (8x8), split at 8, inverted". It may be empty. */
    static String appearance(Appearance look) {
        return look.shape().map(shape -> " (" + shape + ")").orElse("")
                + (look.threshold().isPresent()
                        ? ", split at " + Words.number(look.threshold().getAsDouble())
                        : "")
                + (look.inverted() ? ", inverted" : "");
    }

    /** As in "10 labels on 16 output neurons". */
    static String labels(LabelCodes labels) {
        return Words.count(labels.names().size(), "label") + " on " + Words.count(labels.outputs(), "output neuron");
    }

    /** As in "2,600 sets (all of sizes 1, 2, 3)". */
    static String sets(Topology sets) {
        String sizes = sets.sizes().stream().map(String::valueOf).collect(Collectors.joining(", "));
        return Words.grouped(sets.exactCount())
                + (sets instanceof CompleteSets ? " sets (all of size" : " sets (listed, of size")
                + (sets.sizes().size() == 1 ? " " : "s ") + sizes + ")";
    }
}
