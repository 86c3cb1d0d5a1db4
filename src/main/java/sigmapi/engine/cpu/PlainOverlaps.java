package sigmapi.engine.cpu;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import sigmapi.engine.PlainTerms;
import sigmapi.engine.Walker;
import sigmapi.model.CompleteSets;
import sigmapi.model.Patterns;

/** The overlap form of a plain network, in longs. */
final class PlainOverlaps implements Overlaps {
    /** Fewer panels do not repay a {@link Cohort}'s paying out. */
    private static final int PANELS_FOR_A_COHORT = 2;
    /** Its sums take 512 bytes a neuron on each thread. */
    private static final int NEURONS_FOR_A_COHORT = 1 << 15;

    private final int neurons;
    private final PlainTerms terms;
    /** Cohorts whose call has ended. */
    private final Queue<Cohort> spare = new ConcurrentLinkedQueue<>();

    PlainOverlaps(CompleteSets sets) {
        neurons = sets.neurons();
        terms = new PlainTerms(sets);
    }

    @Override
    public Tally tally(int[] x) {
        return new PlainTally(Patterns.of(x).packed(0));
    }

    @Override
    public int statesTogether() {
        return Cohort.MOST;
    }

    @Override
    public void add(List<Panel> panels, List<Tally> tallies) {
        if (tallies.size() < Cohort.FEWEST || panels.size() < PANELS_FOR_A_COHORT || neurons > NEURONS_FOR_A_COHORT) {
            Overlaps.super.add(panels, tallies);
            return;
        }
        long[][] states = new long[tallies.size()][];
        long[][] holds = new long[states.length][];
        List<PlainView> views = new ArrayList<>();
        for (int s = 0; s < states.length; s++) {
            PlainTally tally = (PlainTally) tallies.get(s);
            states[s] = tally.u;
            holds[s] = tally.holds;
            views.add(new PlainView(terms, tally.u, panels.get(0), Scratch.forCall(neurons)));
        }
        Cohort kept = spare.poll();
        Cohort cohort = kept != null && kept.width >= states.length ? kept : new Cohort(neurons, states.length);
        panels.forEach(panel -> cohort.add(panel, views));
        cohort.payOut(states, holds);
        spare.add(cohort);
    }

    @Override
    public void prepareWalks(List<Panel> panels, Team team) {
        team.run(panels.size(), panel -> panels.get(panel).columns());
    }

    @Override
    public Walker walker(int[] x, List<Panel> panels) {
        return new PlainWalker(terms, Patterns.of(x).packed(0), x.length, panels);
    }

    /** States that follow each other often start alike, as an input does with each label. That start is counted once. */
    @Override
    public double[] energies(Patterns states, List<Panel> panels) {
        double[] energies = new double[states.count()];
        int[] alike = wordsLikeTheLast(states);
        long[] u = new long[states.stride()];
        for (Panel panel : panels) {
            PlainView start = new PlainView(terms, u, panel, Scratch.forWalk(0));
            PlainView whole = new PlainView(terms, u, panel, Scratch.forCall(neurons));
            int counted = 0;
            for (int s = 0; s < energies.length; s++) {
                states.copyWords(s, u);
                if (s == 0 || alike[s] < counted) {
                    start.begin(panel);
                    counted = 0;
                }
                start.count(counted, alike[s + 1]);
                counted = Math.max(counted, alike[s + 1]);
                whole.begin(start);
                whole.count(counted, u.length);
                energies[s] += whole.energy();
            }
        }
        return energies;
    }

    @Override
    public double listedShare() {
        return 0.1;
    }

    /** For each state, how many words it starts with that the one before has too. A 0 follows the last. */
    private static int[] wordsLikeTheLast(Patterns states) {
        int[] alike = new int[states.count() + 1];
        for (int s = 1; s < states.count(); s++) {
            while (alike[s] < states.stride() && states.word(s, alike[s]) == states.word(s - 1, alike[s])) {
                alike[s]++;
            }
        }
        return alike;
    }

    private final class PlainTally implements Tally {
        private final long[] u;
        private final long[] holds = new long[neurons];

        PlainTally(long[] u) {
            this.u = u;
        }

        @Override
        public void add(List<Panel> panels) {
            if (panels.isEmpty()) {
                return;
            }
            PlainView view = new PlainView(terms, u, panels.get(0), Scratch.forCall(neurons));
            for (Panel panel : panels) {
                view.measure(panel);
                view.weigh();
                view.tabulate();
                view.addHolds(holds);
            }
        }

        @Override
        public double field(int neuron) {
            return PlainView.field(holds[neuron], u, neuron);
        }
    }
}
