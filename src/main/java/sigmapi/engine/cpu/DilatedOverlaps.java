package sigmapi.engine.cpu;

import java.util.List;
import sigmapi.engine.Walker;
import sigmapi.model.CompleteSets;
import sigmapi.model.Dilation;

/** The overlap form of a dilated network, in doubles. */
final class DilatedOverlaps implements Overlaps {
    private final CompleteSets sets;
    private final Dilation dilation;

    DilatedOverlaps(CompleteSets sets, Dilation dilation) {
        this.sets = sets;
        this.dilation = dilation;
    }

    @Override
    public Tally tally(int[] x) {
        return new DilatedTally(x);
    }

    @Override
    public Walker walker(int[] x, List<Panel> panels) {
        return new DilatedWalker(x, panels);
    }

    /** All: tables would need two look-ups for each power. */
    @Override
    public double listedShare() {
        return 1;
    }

    private final class DilatedTally implements Tally {
        private final int[] x;
        private final double[] fields;

        DilatedTally(int[] x) {
            this.x = x;
            this.fields = new double[x.length];
        }

        @Override
        public void add(List<Panel> panels) {
            if (panels.isEmpty()) {
                return;
            }
            DilatedView view =
                    new DilatedView(sets.sizes(), new Powers(dilation, x, sets.maxSize() - 1), panels.get(0));
            for (Panel panel : panels) {
                view.measure(panel);
                view.weigh();
                view.addFields(fields);
            }
        }

        @Override
        public double field(int neuron) {
            return fields[neuron];
        }
    }

    /** Keeps the power sums, so that a flip and a field each take one visit to every panel. */
    private final class DilatedWalker implements Walker {
        private final Powers state;
        private final DilatedView[] views;

        DilatedWalker(int[] x, List<Panel> panels) {
            state = new Powers(dilation, x, sets.maxSize());
            views = new DilatedView[panels.size()];
            for (int p = 0; p < views.length; p++) {
                views[p] = new DilatedView(sets.sizes(), state, panels.get(p));
                views[p].measure(panels.get(p));
                views[p].weigh();
            }
        }

        @Override
        public double field(int neuron) {
            double field = 0;
            for (DilatedView view : views) {
                field += view.field(neuron);
            }
            return field;
        }

        @Override
        public void flip(int neuron) {
            for (DilatedView view : views) {
                view.include(neuron, -1);
            }
            state.flip(neuron);
            for (DilatedView view : views) {
                view.include(neuron, 1);
                view.weigh();
            }
        }

        @Override
        public double energy() {
            double energy = 0;
            for (DilatedView view : views) {
                energy += view.energy();
            }
            return energy;
        }
    }
}
