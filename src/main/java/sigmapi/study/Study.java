package sigmapi.study;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sigmapi.model.BadInputException;
import sigmapi.model.Patterns;

/**
 * Everything that decides a study's results. The backend, the workers and the order of the trials do not.
 *
 * @param own the patterns that sources without a recipe draw from
 */
public record Study(Kind kind, List<Grid> grids, Sampling sampling, Optional<Patterns> own) {
    /** The most trials in a study. */
    public static final int MAX_TRIALS = 1_000_000;

    /** The question that a study asks, which decides its plots. */
    public enum Kind {
        /** What λ does to each rule. */
        THESIS,
        /** Stable bits and patterns against load, beside the theory. */
        CAPACITY,
        /** Recall against noise. */
        BASINS,
        /** Stable patterns and recall against load. */
        GRID
    }

    public Study {
        grids = Axis.of("tables", grids);
        if (grids.stream().map(Grid::name).distinct().count() < grids.size()) {
            throw new BadInputException("two tables have one name: give each its own");
        }
        double trials = 0;
        for (Grid grid : grids) {
            trials += (double) sampling.seeds()
                    * grid.loads().size()
                    * grid.lambdas().size()
                    * grid.learners().size();
            if (trials > MAX_TRIALS) {
                throw new BadInputException(
                        "the grid has more than " + MAX_TRIALS + " trials: use fewer seeds, or split it into studies");
            }
            requireTrials(grid, own);
        }
    }

    /** Every trial, in the order of their numbers. */
    public List<Trial> trials() {
        List<Trial> trials = new ArrayList<>();
        for (Grid grid : grids) {
            for (Cell cell : grid.cells()) {
                for (int repeat = 0; repeat < sampling.seeds(); repeat++) {
                    trials.add(new Trial(trials.size(), cell, repeat));
                }
            }
        }
        return trials;
    }

    private static void requireTrials(Grid grid, Optional<Patterns> own) {
        if (grid.cells().isEmpty()) {
            throw new BadInputException("the grid of " + grid.name() + " is empty, as the Storkey and projection rules"
                    + " are for pairs and lambda 0: use those, or add another rule");
        }
        if (grid.source().leading() > own.map(Patterns::count).orElse(0)) {
            throw new BadInputException(grid.name() + " draws from patterns that the study lacks: give them");
        }
    }
}
