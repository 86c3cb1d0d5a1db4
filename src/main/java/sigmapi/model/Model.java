package sigmapi.model;

/** What a model file holds: a network, the patterns that it was taught, and the settings that made it. */
public record Model(Network network, Patterns patterns, Provenance provenance) {
    public Model {
        if (patterns.neurons() != network.neurons()) {
            throw new BadInputException("a network of " + network.neurons() + " neurons cannot hold " + patterns);
        }
    }
}
