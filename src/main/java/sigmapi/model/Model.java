package sigmapi.model;

import java.util.Optional;

/** What a model file holds: a network, the patterns that it was taught, the settings that made it, and their names. */
public record Model(Network network, Patterns patterns, Provenance provenance, PatternNames names) {
    public Model {
        if (patterns.neurons() != network.neurons()) {
            throw new BadInputException("a network of " + network.neurons() + " neurons cannot hold " + patterns);
        }
    }

    /** A model whose patterns are numbered in order. */
    public Model(Network network, Patterns patterns, Provenance provenance) {
        this(network, patterns, provenance, PatternNames.IN_ORDER);
    }

    /** How the patterns looked in their files. */
    public Appearance appearance() {
        return names.appearance();
    }

    /** Present in a model that classifies. */
    public Optional<LabelCodes> labels() {
        return names.labels();
    }

    public Model withWeights(Weights weights) {
        return new Model(network.withWeights(weights), patterns, provenance, names);
    }

    public Model withProvenance(Provenance other) {
        return new Model(network, patterns, other, names);
    }
}
