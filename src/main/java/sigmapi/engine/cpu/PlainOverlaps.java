package sigmapi.engine.cpu;

import java.util.List;
import sigmapi.engine.PlainTerms;
import sigmapi.engine.Walker;
import sigmapi.model.CompleteSets;
import sigmapi.model.Patterns;

/** The overlap form of a plain network, in longs. */
final class PlainOverlaps implements Overlaps {
    private final int neurons;
    private final PlainTerms terms;

    PlainOverlaps(CompleteSets sets) {
        neurons = sets.neurons();
        terms = new PlainTerms(sets);
    }

    @Override
    public Tally tally(int[] x) {
        return new PlainTally(packed(x));
    }

    @Override
    public Walker walker(int[] x, List<Panel> panels) {
        return new PlainWalker(packed(x), panels);
    }

    @Override
    public double energy(int[] x, List<Panel> panels) {
        if (panels.isEmpty()) {
            return 0;
        }
        PlainView view = new PlainView(terms, packed(x), panels.get(0), Scratch.forCall(neurons));
        double energy = 0;
        for (Panel panel : panels) {
            view.measure(panel);
            energy += view.energy();
        }
        return energy;
    }

    @Override
    public double listedShare() {
        return 0.1;
    }

    private static long[] packed(int[] x) {
        long[] words = new long[Patterns.stride(x.length)];
        Patterns.of(x).words().get(words);
        return words;
    }

    private static double fieldOf(long hold, long[] u, int neuron) {
        return (double) (hold * ((u[neuron >>> 6] >>> neuron & 1) * 2 - 1));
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
                view.addHolds(holds);
            }
        }

        @Override
        public double field(int neuron) {
            return fieldOf(holds[neuron], u, neuron);
        }
    }

    /** Keeps the overlaps, so that a flip and a field each take one visit to every panel. */
    private final class PlainWalker implements Walker {
        private final long[] u;
        private final PlainView[] views;
        private boolean weighed;

        PlainWalker(long[] u, List<Panel> panels) {
            this.u = u;
            views = new PlainView[panels.size()];
            for (int p = 0; p < views.length; p++) {
                views[p] = new PlainView(terms, u, panels.get(p), Scratch.forWalk(p));
                views[p].measure(panels.get(p));
            }
        }

        @Override
        public double field(int neuron) {
            long hold = 0;
            for (PlainView view : views) {
                if (!weighed) {
                    view.weigh();
                    view.tabulateErrors();
                }
                hold += view.hold(neuron);
            }
            weighed = true;
            return fieldOf(hold, u, neuron);
        }

        @Override
        public void flip(int neuron) {
            u[neuron >>> 6] ^= 1L << neuron;
            for (PlainView view : views) {
                view.flipped(neuron);
            }
            weighed = false;
        }

        @Override
        public double energy() {
            double energy = 0;
            for (PlainView view : views) {
                energy += view.energy();
            }
            return energy;
        }
    }
}
