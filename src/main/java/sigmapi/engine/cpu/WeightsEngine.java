package sigmapi.engine.cpu;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sigmapi.engine.Course;
import sigmapi.engine.Engine;
import sigmapi.engine.Lesson;
import sigmapi.engine.Settled;
import sigmapi.engine.Sweeps;
import sigmapi.engine.Walker;
import sigmapi.model.Network;
import sigmapi.model.NoRoomException;
import sigmapi.model.Patterns;
import sigmapi.model.Weights;

/** The weights form. A learning step is one {@link Pass}, which ends with the fields of the next step. */
final class WeightsEngine implements Engine {
    private final Network network;
    private final Lesson lesson;
    private final HeldWeights weights;
    private final Schedule schedule;
    private final Team team = Team.ofAllCores();
    /** What the last step left for the next one, which is on the pattern {@link #upcoming}. */
    private @Nullable Reading ahead;

    private int upcoming;
    /** Made for the first recall, and dropped when the weights change. */
    private List<Layer.Coupling> couplings = List.of();

    WeightsEngine(Network network, Lesson lesson) {
        this.network = network;
        this.lesson = lesson;
        this.weights = new HeldWeights(network);
        this.schedule = new Schedule(weights.layers(), network.neurons());
    }

    @Override
    public int[] learn(int first, int steps) {
        int[] wrong = new int[steps];
        for (int step = 0; step < steps; step++) {
            try {
                wrong[step] = step((first + step) % lesson.patterns().count());
            } catch (NoRoomException full) {
                if (step == 0) {
                    throw full;
                }
                return Arrays.copyOf(wrong, step);
            }
        }
        return wrong;
    }

    private int step(int pattern) {
        Reading now = ahead != null && upcoming == pattern ? ahead : pass(null, pattern);
        double[] ratio = new double[now.y.length];
        int wrong = 0;
        for (int j = 0; j < ratio.length; j++) {
            int error = lesson.error(pattern, now.y[j] > 0 ? 1 : -1, now.fields[j]);
            ratio[j] = error / now.y[j];
            wrong += error == 0 ? 0 : 1;
        }
        if (wrong > 0) {
            weights.reserveUpdate();
            couplings = List.of();
        }
        upcoming = (pattern + 1) % lesson.patterns().count();
        ahead = pass(wrong > 0 ? new Pass.Update(now.y, ratio) : null, upcoming);
        return wrong;
    }

    private Reading pass(Pass.@Nullable Update update, int pattern) {
        return schedule.run(
                new Pass(update, network.dilation().y(lesson.patterns().row(pattern))), team);
    }

    @Override
    public double[][] fields(Patterns states) {
        return readings(states, reading -> reading.fields).toArray(double[][]::new);
    }

    @Override
    public double[] energies(Patterns states) {
        return readings(states, reading -> reading.energy)
                .mapToDouble(Double::doubleValue)
                .toArray();
    }

    @Override
    public Settled recall(Patterns probes, Course course) {
        if (couplings.isEmpty()) {
            couplings = weights.layers().stream().map(Layer::coupling).toList();
        }
        List<Layer.Coupling> suited =
                couplings.stream().map(kept -> kept.forBatch(probes.count())).toList();
        Function<int[], Walker> start = x -> new FieldWalker(network.dilation(), suited, read(x, probes));
        return new Sweeps(network, course).run(probes, start, true);
    }

    private <T> Stream<T> readings(Patterns states, Function<Reading, T> wanted) {
        return IntStream.range(0, states.count()).parallel().mapToObj(s -> wanted.apply(read(states.row(s), states)));
    }

    /** The states of a batch run side by side, so each gets helpers only if the batch leaves cores idle. */
    private Reading read(int[] x, Patterns batch) {
        Team helpers = batch.count() < team.threads() ? Team.ofAllCores() : Team.solo();
        return schedule.run(new Pass(null, network.dilation().y(x)), helpers);
    }

    @Override
    public Weights weights() {
        return new Weights.Explicit(weights);
    }

    @Override
    public long bytes() {
        return weights.bytes();
    }

    @Override
    public void close() {
        // The heap holds everything.
    }
}
