package sigmapi.engine.cpu;

import java.util.stream.IntStream;
import sigmapi.model.Binomials;
import sigmapi.model.CompleteSets;
import sigmapi.model.Network;
import sigmapi.model.Numbers;
import sigmapi.model.Topology;
import sigmapi.model.Weights;

/** The weights that sums over patterns stand for, worked out on all cores as they are read. */
public final class Expansion implements Numbers {
    private static final int SETS_A_TASK = 4096;

    /** Works out weights, for any number of threads. */
    interface Scale {
        /** Puts the weights of the {@link Run} of {@code count} sets from {@code first} on in {@code into}. */
        void weigh(int[] first, int count, double[] into, int at);
    }

    private final Topology sets;
    private final Scale scale;

    private Expansion(Topology sets, Scale scale) {
        this.sets = sets;
        this.scale = scale;
    }

    /** The network's weights one by one, whatever their form. */
    public static Numbers of(Network network) {
        if (!(network.weights() instanceof Weights.Sums sums)) {
            return ((Weights.Explicit) network.weights()).values();
        }
        if (network.dilation().isPlain()) {
            return new Expansion(network.topology(), new PlainExpansion(sums));
        }
        return new Expansion(network.topology(), new DilatedExpansion(sums, network.dilation()));
    }

    @Override
    public long size() {
        return sets.count();
    }

    @Override
    public void read(long from, int count, double[] into) {
        IntStream.range(0, -Math.floorDiv(-count, SETS_A_TASK)).parallel().forEach(task -> {
            int start = task * SETS_A_TASK;
            int end = start + Math.min(SETS_A_TASK, count - start);
            if (sets instanceof CompleteSets) {
                readRuns(from, start, end, into);
            } else {
                sets.forEach(
                        from + start, end - start, (index, set) -> scale.weigh(set, 1, into, (int) (index - from)));
            }
        });
    }

    /** Fills {@code into} from start up to end, where its place 0 stands for the index {@code from}. */
    private void readRuns(long from, int start, int end, double[] into) {
        long rank = from + start;
        int at = start;
        for (int size : sets.sizes()) {
            long ofSize = Binomials.choose(sets.neurons(), size);
            int count = (int) Math.max(0, Math.min(end - at, ofSize - rank));
            if (count > 0) {
                for (Run run = new Run(Binomials.unrank(rank, size, sets.neurons()), count); run.next(); ) {
                    scale.weigh(run.members, run.end - run.start, into, at + run.start);
                }
            }
            at += count;
            rank = Math.max(0, rank - ofSize);
        }
    }
}
