package sigmapi.verify;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sigmapi.engine.Course;
import sigmapi.model.Patterns;

/** The kinds of recall beyond the plain one, with settings that change the way of a few probes by a few flips. */
final class RecallModes {
    private static final int WARM_SWEEPS = 3;
    /** About this many neurons that hold as firmly as the typical one give way in a warm sweep. */
    private static final double FLIPS_BY_HEAT = 4;

    /** A course, and what messages call it. */
    record Mode(String name, Course course) {}

    private RecallModes() {}

    /** Takes the probes' fields, which tell what self-coupling and what temperature make a difference. */
    static List<Mode> fitting(Patterns probes, double[][] fields, long seed) {
        int neurons = probes.neurons();
        double[] holds = IntStream.range(0, fields.length)
                .boxed()
                .flatMapToDouble(p -> IntStream.range(0, neurons).mapToDouble(j -> probes.get(p, j) * fields[p][j]))
                .toArray();
        double coupling = quantile(holds, -1, 0.5);
        double temperature = 2 * quantile(holds, 1, 0.25) / Math.log(2 + neurons / FLIPS_BY_HEAT);
        Course.Heat heat = new Course.Heat(temperature, temperature / 2, WARM_SWEEPS);
        Optional<Patterns> half = Optional.of(Patterns.random(neurons, probes.count(), 0.5, seed));
        Optional<Patterns> none = Optional.empty();
        int end = Integer.MAX_VALUE;
        return List.of(
                new Mode("random order", new Course(true, 0, Course.Heat.NONE, seed, 0, end, none)),
                new Mode("self-coupling", new Course(false, coupling, Course.Heat.NONE, seed, 0, end, none)),
                new Mode("temperature", new Course(false, 0, heat, seed, 0, end, none)),
                new Mode("clamping", new Course(false, 0, Course.Heat.NONE, seed, 0, end, half)));
    }

    /** The size that this share of the holds of one sign stays below, or 1 if there are none. */
    private static double quantile(double[] holds, int sign, double share) {
        double[] sizes = Arrays.stream(holds)
                .map(hold -> sign * hold)
                .filter(size -> size > 0)
                .sorted()
                .toArray();
        return sizes.length == 0 ? 1 : sizes[(int) (share * sizes.length)];
    }
}
