package sigmapi.study;

import java.util.ArrayList;
import java.util.List;
import sigmapi.model.BadInputException;
import sigmapi.model.CompleteSets;
import sigmapi.model.Require;

/**
 * One table of a study: one kind of pattern and one network, under every load, λ and learner. The pairwise rules are
 * left out where they are not defined.
 *
 * @param name the start of its file names, in letters, digits, dots and dashes
 * @param sizes the network has all sets of these sizes
 * @param loads the numbers of patterns
 */
public record Grid(
        String name,
        String title,
        Source source,
        List<Integer> sizes,
        List<Integer> loads,
        List<Double> lambdas,
        List<Learner> learners) {

    public Grid {
        if (!name.matches("[a-zA-Z0-9][a-zA-Z0-9.-]{0,199}")) {
            throw new BadInputException(
                    "a table is named " + name + ": use up to 200 letters, digits, dots and dashes");
        }
        sizes = new CompleteSets(source.neurons(), sizes).sizes();
        loads = Axis.of("numbers of patterns", loads).stream().sorted().toList();
        lambdas.forEach(lambda -> Require.fromZero("lambda", lambda));
        lambdas = Axis.rising("lambda", lambdas);
        learners = Axis.of("rules", learners);
        int most = source.recipe() == null ? source.leading() : Integer.MAX_VALUE;
        for (int load : loads) {
            if (load < 1 || load > most) {
                throw new BadInputException("the grid asks for " + load + " patterns: give "
                        + (load < 1 ? "1 or more" : "at most the " + most + " that there are"));
            }
        }
    }

    public List<Cell> cells() {
        List<Cell> cells = new ArrayList<>();
        for (int load : loads) {
            for (double lambda : lambdas) {
                learners.stream()
                        .filter(learner -> learner.appliesTo(sizes, lambda))
                        .forEach(learner -> cells.add(new Cell(this, load, lambda, learner)));
            }
        }
        return cells;
    }
}
