package sigmapi.study;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import sigmapi.generate.Recipe;
import sigmapi.model.Patterns;
import sigmapi.text.Words;

/**
 * A grid of the user's own: a table for each source and network, with a row for each load, λ and learner.
 *
 * @param networks the set sizes of each network
 */
public record Axes(
        List<Source> sources,
        List<List<Integer>> networks,
        List<Integer> loads,
        List<Double> lambdas,
        List<Learner> learners) {

    /** The study of this grid. Sources without a recipe draw from {@code own}. */
    public Study study(Study.Kind kind, Sampling sampling, Optional<Patterns> own) {
        List<Grid> grids = new ArrayList<>();
        for (Source source : Axis.of("patterns", sources)) {
            for (List<Integer> sizes : Axis.of("set sizes", networks)) {
                grids.add(grid(describe(source), source, sizes, loads, lambdas, learners));
            }
        }
        return new Study(kind, grids, sampling, own);
    }

    /** A table that is named after its patterns and its network. */
    static Grid grid(
            String patterns,
            Source source,
            List<Integer> sizes,
            List<Integer> loads,
            List<Double> lambdas,
            List<Learner> learners) {
        String network = (sizes.size() == 1 ? "size " : "sizes ")
                + sizes.stream().sorted().map(String::valueOf).collect(Collectors.joining(", "));
        String name = (patterns + " " + network).replaceAll("[ ,]+", "-");
        String title = Character.toUpperCase(patterns.charAt(0)) + patterns.substring(1) + ", " + source.neurons()
                + " neurons, all sets of " + network;
        return new Grid(name, title, source, sizes, loads, lambdas, learners);
    }

    private static String describe(Source source) {
        Recipe recipe = source.recipe();
        if (recipe == null) {
            return "given patterns";
        }
        return "bias " + Words.number(recipe.bias())
                + (recipe.correlation() == 0 ? "" : ", correlation " + Words.number(recipe.correlation()));
    }
}
