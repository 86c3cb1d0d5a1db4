package sigmapi.study;

import java.util.List;
import sigmapi.Trainer;
import sigmapi.model.BadInputException;
import sigmapi.model.Require;
import sigmapi.model.Rule;
import sigmapi.text.Words;

/** A rule with its settings, as one of the things that a study compares. */
public record Learner(Rule rule, boolean fromHebb, double margin) {
    public Learner {
        Require.fromZero("the margin", margin);
        if (rule != Rule.PERCEPTRON && (fromHebb || margin != 0)) {
            throw new BadInputException("a margin and a Hebb start are for the perceptron rule: leave them out");
        }
    }

    /** The rule from zero, with no margin. */
    public static Learner of(Rule rule) {
        return new Learner(rule, false, 0);
    }

    /** Whether the rule takes steps, and so may fail to converge. */
    public boolean iterates() {
        return rule == Rule.PERCEPTRON;
    }

    /** As in "perceptron from Hebb, margin 1". */
    public String label() {
        return rule.title() + (fromHebb ? " from Hebb" : "") + (margin > 0 ? ", margin " + Words.number(margin) : "");
    }

    boolean appliesTo(List<Integer> sizes, double lambda) {
        return !rule.isPairwise() || (lambda == 0 && sizes.get(sizes.size() - 1) == 2);
    }

    /** Conflicts are dropped, not refused, since random patterns may have them. */
    Trainer configure(Trainer trainer) {
        trainer.rule(rule).margin(margin).dropConflicts(iterates());
        return fromHebb ? trainer.startFromHebb() : trainer;
    }
}
