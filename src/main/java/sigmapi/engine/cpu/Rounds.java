package sigmapi.engine.cpu;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import sigmapi.engine.Lesson;

/**
 * The perceptron rule in overlap form, as it goes round the lesson in order.
 *
 * <p>Fields are linear in C, so each pattern keeps its fields, and at its next visit adds only the errors of the steps
 * in between: the latest step on each pattern. Clean steps add nothing, and late epochs are mostly clean. In a block of
 * steps, the errors from outside the block are added on all cores, and only those from inside it one step at a time.
 */
final class Rounds {
    static final int BLOCK = Panel.ROWS;

    private final Lesson lesson;
    private final Summands summands;
    private final Overlaps overlaps;
    private final Team team;
    /** The place of the lesson's first pattern in the basis. */
    private final int offset;
    /** The weights at the start, for each pattern's first visit. */
    private final List<Panel> opening;

    private final Overlaps.Tally[] tallies;
    private final List<Summand> latest = new ArrayList<>();
    private int next;

    Rounds(Lesson lesson, Summands summands, Overlaps overlaps, Team team, int first) {
        this.lesson = lesson;
        this.summands = summands;
        this.overlaps = overlaps;
        this.team = team;
        offset = summands.basis().count() - lesson.patterns().count();
        opening = panels(summands.all());
        tallies = new Overlaps.Tally[lesson.patterns().count()];
        IntStream.range(0, tallies.length).forEach(s -> latest.add(Summand.zero(offset + s)));
        next = first;
    }

    /** The pattern of the next step. */
    int next() {
        return next;
    }

    /** Takes steps, and gives the wrong neurons of each. */
    int[] take(int steps) {
        int[] wrong = new int[steps];
        for (int done = 0; done < steps; ) {
            int from = next;
            int to = from + Math.min(Math.min(BLOCK, steps - done), tallies.length - from);
            addFromOutside(from, to);
            List<Panel> inside = panels(latest.subList(from, to));
            for (int s = from; s < to; s++) {
                boolean wasClean = latest.get(s).isZero();
                wrong[done++] = step(s, inside);
                if (s + 1 < to && !(wasClean && latest.get(s).isZero())) {
                    inside = panels(latest.subList(from, to));
                }
            }
            next = to % tallies.length;
        }
        return wrong;
    }

    private void addFromOutside(int from, int to) {
        List<Summand> others = new ArrayList<>(latest);
        others.subList(from, to).clear();
        List<Panel> outside = panels(others);
        team.runRanges(to - from, overlaps.statesTogether(), (first, end) -> {
            List<Overlaps.Tally> fresh = new ArrayList<>();
            for (int s = from + first; s < from + end; s++) {
                if (tallies[s] == null) {
                    tallies[s] = overlaps.tally(lesson.patterns().row(s));
                    fresh.add(tallies[s]);
                }
            }
            overlaps.add(opening, fresh);
            overlaps.add(outside, Arrays.asList(tallies).subList(from + first, from + end));
        });
    }

    private int step(int s, List<Panel> inside) {
        Overlaps.Tally tally = tallies[s];
        tally.add(inside);
        int[] x = lesson.patterns().row(s);
        double[] errors = new double[x.length];
        int wrong = 0;
        for (int j = 0; j < x.length; j++) {
            errors[j] = lesson.error(s, x[j], tally.field(j));
            wrong += errors[j] == 0 ? 0 : 1;
        }
        latest.set(s, Summand.of(offset + s, false, errors));
        summands.add(latest.get(s));
        return wrong;
    }

    private List<Panel> panels(List<Summand> some) {
        return Panel.of(summands.basis(), some, overlaps.listedShare(), team);
    }
}
