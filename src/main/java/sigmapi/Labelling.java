package sigmapi;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import sigmapi.model.BadInputException;
import sigmapi.model.LabelCodes;
import sigmapi.model.Model;
import sigmapi.model.Patterns;

/** Patterns with a label each, which a network learns as the inputs followed by the label's code. */
record Labelling(Patterns inputs, List<String> labels, LabelCodes codes) {
    private static final int LEAST_MARGIN = 16;
    private static final int MOST_MARGIN = 64;

    /** A starting model brings its own codes. */
    static Labelling of(Patterns inputs, List<String> labels, Optional<Model> earlier) {
        if (labels.size() != inputs.count()) {
            throw new BadInputException(
                    "there are " + labels.size() + " labels for " + inputs.count() + " patterns: give one for each");
        }
        if (earlier.isEmpty()) {
            return new Labelling(inputs, labels, LabelCodes.of(labels, inputs.neurons()));
        }
        LabelCodes codes = earlier.get()
                .labels()
                .orElseThrow(() -> new BadInputException("the starting model has no labels: start from zero"));
        int width = earlier.get().network().neurons() - codes.outputs();
        if (width != inputs.neurons()) {
            throw new BadInputException("the patterns have " + inputs.neurons() + " values, but the starting model has "
                    + width + " inputs: give patterns of that length");
        }
        return new Labelling(inputs, labels, codes);
    }

    /** Larger networks classify better with a larger margin, so it is one for each output, within bounds. */
    double usualMargin() {
        return Math.max(LEAST_MARGIN, Math.min(MOST_MARGIN, codes.outputs()));
    }

    /** The states of the whole network. */
    Patterns patterns() {
        Map<String, Integer> places = new HashMap<>();
        codes.names().forEach(name -> places.put(name, places.size()));
        Patterns.Builder states = new Patterns.Builder(inputs.neurons() + codes.outputs());
        for (int row = 0; row < inputs.count(); row++) {
            Integer label = places.get(labels.get(row));
            if (label == null) {
                throw new BadInputException("the starting model has no code for the label of pattern " + (row + 1)
                        + ": start from zero to learn new labels");
            }
            states.addJoined(inputs, row, codes.codes(), label);
        }
        return states.build();
    }

    /** These conflicts, and one for each pattern whose inputs first came with another label, in rising order. */
    List<Conflict> withContradictions(List<Conflict> conflicts) {
        SortedMap<Integer, Conflict> byLater = new TreeMap<>();
        conflicts.forEach(conflict -> byLater.put(conflict.later(), conflict));
        Map<Patterns, Integer> firsts = new HashMap<>();
        for (int row = 0; row < inputs.count(); row++) {
            Integer first = firsts.putIfAbsent(inputs.select(row), row);
            if (first != null && !labels.get(first).equals(labels.get(row))) {
                byLater.put(row, new Conflict(first, row, Conflict.Kind.OTHER_LABEL));
            }
        }
        return List.copyOf(byLater.values());
    }
}
