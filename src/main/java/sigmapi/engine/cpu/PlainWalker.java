package sigmapi.engine.cpu;

import java.util.Arrays;
import java.util.List;
import sigmapi.engine.PlainTerms;
import sigmapi.engine.Walker;

/**
 * A state of a plain network in the overlap form. It keeps its overlaps, so a flip takes one visit to every panel.
 *
 * <p>So would each field, and the panels do not all stay in the cache. While neurons are asked for in order, a visit
 * therefore serves a run of them, which grows until a flip wastes the rest of it.
 */
final class PlainWalker implements Walker {
    private static final int LONGEST_RUN = 32;

    private final long[] u;
    private final int neurons;
    private final PlainView[] views;
    /** The holds of the neurons from {@link #from} up to {@link #to}. */
    private final long[] holds = new long[LONGEST_RUN];

    private int from;
    private int to;
    private int run = 1;
    private boolean weighed;

    /** Takes over the packed state u. */
    PlainWalker(PlainTerms terms, long[] u, int neurons, List<Panel> panels) {
        this.u = u;
        this.neurons = neurons;
        views = new PlainView[panels.size()];
        for (int p = 0; p < views.length; p++) {
            views[p] = new PlainView(terms, u, panels.get(p), Scratch.forWalk(p));
            views[p].measure(panels.get(p));
        }
    }

    @Override
    public double field(int neuron) {
        if (neuron < from || neuron >= to) {
            run = neuron == to ? Math.min(2 * run, LONGEST_RUN) : 1;
            from = neuron;
            to = Math.min(neurons, from + run);
            workOutHolds();
        }
        return PlainView.field(holds[neuron - from], u, neuron);
    }

    @Override
    public void flip(int neuron) {
        u[neuron >>> 6] ^= 1L << neuron;
        for (PlainView view : views) {
            view.flipped(neuron);
        }
        weighed = false;
        from = neuron + 1;
        to = from;
        run = Math.max(1, run / 4);
    }

    @Override
    public double energy() {
        double energy = 0;
        for (PlainView view : views) {
            energy += view.energy();
        }
        return energy;
    }

    private void workOutHolds() {
        Arrays.fill(holds, 0, run, 0);
        for (PlainView view : views) {
            if (!weighed) {
                view.weigh();
                view.tabulate();
            }
            view.addHolds(from, to, holds);
        }
        weighed = true;
    }
}
