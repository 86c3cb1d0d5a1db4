package sigmapi.cli;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sigmapi.generate.Recipe;
import sigmapi.model.BadInputException;
import sigmapi.model.CompleteSets;
import sigmapi.model.Patterns;
import sigmapi.model.Rule;
import sigmapi.study.Axes;
import sigmapi.study.Learner;
import sigmapi.study.Source;

/** The sides of the grid of `study basins` and `study grid`. */
final class GridOptions {
    /** Splits a list of values. */
    static final String COMMA = "\\s*,\\s*";

    private static final int USUAL_NEURONS = 100;
    private static final int USUAL_LOAD = 30;

    enum Init {
        ZERO,
        HEBB
    }

    @Option(names = "--neurons", paramLabel = "N", description = "The length of generated patterns (default: 100).")
    @Nullable
    Integer neurons;

    @Option(
            names = "--patterns",
            paramLabel = "T",
            split = COMMA,
            splitSynopsisLabel = ",",
            description = "The loads (default: 30, or all in the files).")
    @Nullable
    List<Integer> loads;

    @Option(
            names = "--bias",
            paramLabel = "P",
            split = COMMA,
            splitSynopsisLabel = ",",
            description = "The shares of 1s (default: 0.5).")
    @Nullable
    List<Double> biases;

    @Option(
            names = "--correlation",
            paramLabel = "C",
            split = COMMA,
            splitSynopsisLabel = ",",
            description = "The correlations within a prototype (default: 0).")
    @Nullable
    List<Double> correlations;

    @Option(names = "--prototypes", paramLabel = "K", description = "The number of prototypes (default: 1).")
    @Nullable
    Integer prototypes;

    @Option(
            names = "--sizes",
            paramLabel = "2,3",
            description =
                    "A network with all sets of these sizes. Repeat it for more networks (default: --sizes 2 --sizes 3).")
    List<String> sizes = new ArrayList<>();

    @Option(
            names = "--order",
            paramLabel = "R",
            split = COMMA,
            splitSynopsisLabel = ",",
            description = "A network for each order, with all sets of 1 to R+1 neurons.")
    @Nullable
    List<Integer> orders;

    @Option(
            names = "--rule",
            paramLabel = "NAME",
            split = COMMA,
            splitSynopsisLabel = ",",
            description = "Any of hebb, storkey, projection and perceptron (default: all).")
    @Nullable
    List<Rule> rules;

    @Option(
            names = "--init",
            paramLabel = "START",
            split = COMMA,
            splitSynopsisLabel = ",",
            description = "The perceptron rule's starts: zero (default), hebb.")
    @Nullable
    List<Init> starts;

    @Option(
            names = "--margin",
            paramLabel = "M",
            split = COMMA,
            splitSynopsisLabel = ",",
            description = "The perceptron rule's margins (default: 0,1).")
    @Nullable
    List<Double> margins;

    @Option(
            names = "--lambda",
            paramLabel = "L",
            split = COMMA,
            splitSynopsisLabel = ",",
            description = "The dilations (default: 0).")
    @Nullable
    List<Double> lambdas;

    /** The grid over the given patterns, or else over generated ones. */
    Axes axes(Optional<Patterns> own) {
        List<Source> sources = own.map(this::given).orElseGet(this::generated);
        int length = own.map(Patterns::neurons).orElse(Objects.requireNonNullElse(neurons, USUAL_NEURONS));
        return new Axes(
                sources,
                networks(length),
                or(loads, own.map(Patterns::count).orElse(USUAL_LOAD)),
                or(lambdas, 0.0),
                learners());
    }

    private List<Source> given(Patterns own) {
        if (neurons != null || biases != null || correlations != null || prototypes != null) {
            throw new BadInputException("--neurons, --bias, --correlation and --prototypes are for generated patterns:"
                    + " leave them out, or the files");
        }
        return List.of(Source.firstOf(own, own.count()));
    }

    private List<Source> generated() {
        List<Source> sources = new ArrayList<>();
        for (double bias : or(biases, 0.5)) {
            for (double correlation : or(correlations, 0.0)) {
                sources.add(Source.generated(new Recipe(
                        Objects.requireNonNullElse(neurons, USUAL_NEURONS),
                        bias,
                        correlation,
                        Objects.requireNonNullElse(prototypes, 1))));
            }
        }
        return sources;
    }

    private List<List<Integer>> networks(int length) {
        if (sizes.isEmpty() && orders == null) {
            boolean onlyPairs = rules != null && rules.stream().allMatch(Rule::isPairwise);
            return onlyPairs ? List.of(List.of(2)) : List.of(List.of(2), List.of(3));
        }
        List<List<Integer>> networks = new ArrayList<>();
        sizes.forEach(list -> networks.add(new CompleteSets(length, parseSizes(list)).sizes()));
        if (orders != null) {
            orders.forEach(
                    order -> networks.add(CompleteSets.ofOrder(length, order).sizes()));
        }
        return networks;
    }

    private List<Learner> learners() {
        if (rules != null && !rules.contains(Rule.PERCEPTRON) && (starts != null || margins != null)) {
            throw new BadInputException("--init and --margin are for the perceptron rule: add it, or leave them out");
        }
        List<Learner> learners = new ArrayList<>();
        for (Rule rule :
                Objects.requireNonNullElse(rules, List.of(Rule.HEBB, Rule.PERCEPTRON, Rule.STORKEY, Rule.PROJECTION))) {
            if (rule != Rule.PERCEPTRON) {
                learners.add(Learner.of(rule));
                continue;
            }
            for (Init start : or(starts, Init.ZERO)) {
                Objects.requireNonNullElse(margins, List.of(0.0, 1.0))
                        .forEach(margin -> learners.add(new Learner(rule, start == Init.HEBB, margin)));
            }
        }
        return learners;
    }

    private static List<Integer> parseSizes(String list) {
        try {
            return Arrays.stream(list.strip().split(COMMA))
                    .map(Integer::valueOf)
                    .toList();
        } catch (NumberFormatException problem) {
            throw new BadInputException("--sizes is '" + list + "': give whole numbers, such as 2,3", problem);
        }
    }

    private static <T> List<T> or(@Nullable List<T> given, T usual) {
        return given == null ? List.of(usual) : given;
    }
}
