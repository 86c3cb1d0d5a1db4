package sigmapi;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import sigmapi.engine.precision.TieBand;
import sigmapi.model.Appearance;
import sigmapi.model.BadInputException;
import sigmapi.model.CompleteSets;
import sigmapi.model.Dilation;
import sigmapi.model.ListedSets;
import sigmapi.model.Model;
import sigmapi.model.Network;
import sigmapi.model.Numbers;
import sigmapi.model.PatternNames;
import sigmapi.model.Patterns;
import sigmapi.model.Provenance;
import sigmapi.model.Rule;
import sigmapi.model.Shape;
import sigmapi.model.Start;
import sigmapi.model.Topology;
import sigmapi.model.Weights;
import sigmapi.pairwise.PairwiseRules;

/** A {@link Trainer}'s settings, and how they turn patterns into the model that a training starts from. */
final class Design {
    private static final int DEFAULT_ORDER = 2;

    /** Where the starting weights come from. */
    sealed interface Origin {
        record Fresh(Start start) implements Origin {}

        record Given(Numbers weights) implements Origin {}

        record Earlier(Model model) implements Origin {}
    }

    /** A model before its first step, and the conflicts that were left out of it. */
    record Draft(Model model, List<Conflict> dropped) {}

    Rule rule = Rule.PERCEPTRON;
    Optional<IntFunction<Topology>> sets = Optional.empty();
    Optional<Long> randomSets = Optional.empty();
    long seed = Trainer.DEFAULT_SEED;
    double lambda;
    Optional<Dilation> dilation = Optional.empty();
    Optional<Double> margin = Optional.empty();
    Optional<Integer> maxEpochs = Optional.empty();
    Optional<List<String>> labels = Optional.empty();
    Origin origin = new Origin.Fresh(Start.ZERO);
    boolean dropConflicts;
    Appearance appearance = Appearance.PLAIN;

    Draft draft(Patterns inputs) {
        requireConsistent(inputs);
        Optional<Model> starting = origin instanceof Origin.Earlier from ? Optional.of(from.model()) : Optional.empty();
        Optional<Labelling> labelling = labels.map(names -> Labelling.of(inputs, names, starting));
        Patterns given = labelling.map(Labelling::patterns).orElse(inputs);
        Topology topology = topology(given.neurons());
        Dilation map = dilation(given);
        if (topology.neurons() != given.neurons() || map.neurons() != given.neurons()) {
            int neurons = topology.neurons() == given.neurons() ? map.neurons() : topology.neurons();
            throw new BadInputException("the patterns have " + given.neurons() + " neurons, but the network has "
                    + neurons + ": give patterns of that length");
        }
        List<Conflict> conflicts = conflicts(given, topology, map.isPlain(), labelling);
        Patterns kept = without(conflicts, given);
        if (!conflicts.isEmpty() && !map.isPlain() && dilation(kept).isPlain()) {
            conflicts = conflicts(given, topology, true, labelling);
            kept = without(conflicts, given);
        }
        Network network = network(topology, conflicts.isEmpty() ? map : dilation(kept), kept);
        PatternNames names = new PatternNames(
                conflicts.stream().map(Conflict::later).toList(), appearance, labelling.map(Labelling::codes));
        return new Draft(new Model(network, kept, provenance(labelling), names), conflicts);
    }

    private void requireConsistent(Patterns patterns) {
        if (patterns.count() == 0) {
            throw new BadInputException("there are no patterns: give at least one");
        }
        if (appearance.shape().map(Shape::pixels).orElse(0) > patterns.neurons()) {
            throw new BadInputException(
                    "the shape " + appearance.shape().orElseThrow() + " is too big for " + patterns);
        }
        if (rule != Rule.PERCEPTRON && (margin.orElse(0.0) != 0 || start() != Start.ZERO)) {
            throw new BadInputException("a margin and starting weights are for the perceptron rule: leave them out");
        }
        if (lambda != 0 && dilation.isPresent()) {
            throw new BadInputException("both lambda and a dilation are given: leave one out");
        }
        boolean reshaped = sets.isPresent() || randomSets.isPresent() || lambda != 0 || dilation.isPresent();
        if (origin instanceof Origin.Earlier && reshaped) {
            throw new BadInputException(
                    "a starting model brings its own sets and dilation: leave out order, sizes, sets and lambda");
        }
    }

    private Topology topology(int neurons) {
        if (origin instanceof Origin.Earlier earlier) {
            return earlier.model().network().topology();
        }
        Topology all = sets.isPresent() ? sets.get().apply(neurons) : usualSets(neurons);
        if (randomSets.isEmpty()) {
            return all;
        }
        if (all instanceof CompleteSets complete) {
            return ListedSets.random(complete, randomSets.get(), seed);
        }
        throw new BadInputException("both listed and random sets are asked for: leave one out");
    }

    private Topology usualSets(int neurons) {
        return rule.isPairwise() ? new CompleteSets(neurons, List.of(2)) : CompleteSets.ofOrder(neurons, DEFAULT_ORDER);
    }

    private Dilation dilation(Patterns patterns) {
        if (origin instanceof Origin.Earlier earlier) {
            return earlier.model().network().dilation();
        }
        return dilation.orElseGet(() -> Dilation.of(patterns, lambda));
    }

    private List<Conflict> conflicts(
            Patterns patterns, Topology topology, boolean plain, Optional<Labelling> labelling) {
        if (rule != Rule.PERCEPTRON && !dropConflicts) {
            return List.of();
        }
        List<Conflict> conflicts = Conflicts.among(patterns, topology, plain);
        if (labelling.isPresent()) {
            return labelling.get().withContradictions(conflicts);
        }
        if (!conflicts.isEmpty() && !dropConflicts) {
            throw new ConflictException(conflicts);
        }
        return conflicts;
    }

    private static Patterns without(List<Conflict> conflicts, Patterns patterns) {
        BitSet kept = new BitSet();
        kept.set(0, patterns.count());
        conflicts.forEach(conflict -> kept.clear(conflict.later()));
        return conflicts.isEmpty() ? patterns : patterns.select(kept.stream().toArray());
    }

    private Network network(Topology topology, Dilation map, Patterns patterns) {
        if (rule.isPairwise()) {
            return PairwiseRules.network(rule, topology, map, patterns);
        }
        Weights weights = startingWeights(patterns);
        double inherited = origin instanceof Origin.Earlier earlier
                ? earlier.model().network().tieBand()
                : 0;
        if (origin instanceof Origin.Given given && given.weights().size() == topology.count()) {
            inherited = TieBand.ofWeights(topology, map, given.weights());
        }
        boolean exact = map.isPlain() && inherited == 0;
        double tieBand = exact ? 0 : Math.max(inherited, TieBand.ofPatterns(topology, map, patterns));
        return new Network(topology, map, tieBand, weights);
    }

    private Weights startingWeights(Patterns patterns) {
        if (origin instanceof Origin.Given given) {
            return new Weights.Explicit(given.weights());
        }
        if (origin instanceof Origin.Earlier earlier) {
            Weights weights = earlier.model().network().weights();
            return weights instanceof Weights.Sums sums ? sums.endingWith(patterns) : weights;
        }
        return rule == Rule.HEBB || start() == Start.HEBB ? Weights.Sums.hebb(patterns) : Weights.Sums.zero(patterns);
    }

    private Start start() {
        return origin instanceof Origin.Fresh fresh ? fresh.start() : Start.GIVEN;
    }

    private Provenance provenance(Optional<Labelling> labelling) {
        double used = origin instanceof Origin.Earlier earlier
                ? earlier.model().provenance().lambda()
                : lambda;
        int epochs = maxEpochs.orElse(labels.isPresent() ? Trainer.LABELLED_EPOCHS : Trainer.DEFAULT_MAX_EPOCHS);
        return new Provenance(rule, start(), used, margin(labelling), epochs, seed, 0, false);
    }

    private double margin(Optional<Labelling> labelling) {
        Optional<Double> usual =
                labelling.filter(any -> rule == Rule.PERCEPTRON).map(Labelling::usualMargin);
        return margin.or(() -> usual).orElse(0.0);
    }
}
