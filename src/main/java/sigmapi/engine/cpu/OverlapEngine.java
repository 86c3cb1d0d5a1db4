package sigmapi.engine.cpu;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sigmapi.engine.Course;
import sigmapi.engine.Engine;
import sigmapi.engine.Lesson;
import sigmapi.engine.Settled;
import sigmapi.engine.Sweeps;
import sigmapi.model.CompleteSets;
import sigmapi.model.Heap;
import sigmapi.model.Network;
import sigmapi.model.Patterns;
import sigmapi.model.Weights;

/** The overlap form, with the patterns and the error sums held as bits. */
final class OverlapEngine implements Engine {
    /** A step's errors have two binary digits, and the error sums of a usual run reach about six. */
    private static final int USUAL_DIGITS = 8;
    /** A summand's bit, a panel's two, and for dilated networks a cell for up to every other bit. */
    private static final double PLAIN_BYTES_A_DIGIT = 0.75;

    private static final double DILATED_BYTES_A_DIGIT = 2.5;

    private final Network network;
    private final Lesson lesson;
    private final Summands summands;
    private final Overlaps overlaps;
    private final Team team = Team.ofAllCores();
    private @Nullable Rounds rounds;
    /** All summands, laid out when first needed after a change. */
    private List<Panel> panels = List.of();

    OverlapEngine(Network network, Lesson lesson) {
        this.network = network;
        this.lesson = lesson;
        Weights.Sums sums = (Weights.Sums) network.weights();
        CompleteSets sets = (CompleteSets) network.topology();
        Heap.require(
                "the overlap form",
                bytes(sums.basis(), USUAL_DIGITS, lesson.patterns().count()));
        summands = new Summands(sums);
        overlaps = network.isExact() ? new PlainOverlaps(sets) : new DilatedOverlaps(sets, network.dilation());
    }

    @Override
    public int[] learn(int first, int steps) {
        panels = List.of();
        if (rounds == null || rounds.next() != first) {
            rounds = new Rounds(lesson, summands, overlaps, team, first);
        }
        return rounds.take(steps);
    }

    @Override
    public double[][] fields(Patterns states) {
        List<Panel> all = panels();
        double[][] fields = new double[states.count()][states.neurons()];
        team.runRanges(fields.length, overlaps.statesTogether(), (from, to) -> {
            List<Overlaps.Tally> tallies = IntStream.range(from, to)
                    .mapToObj(s -> overlaps.tally(states.row(s)))
                    .toList();
            overlaps.add(all, tallies);
            for (int s = from; s < to; s++) {
                Arrays.setAll(fields[s], tallies.get(s - from)::field);
            }
        });
        return fields;
    }

    @Override
    public double[] energies(Patterns states) {
        List<Panel> all = panels();
        double[] energies = new double[states.count()];
        team.runRanges(energies.length, overlaps.statesTogether(), (from, to) -> {
            System.arraycopy(overlaps.energies(states.slice(from, to), all), 0, energies, from, to - from);
        });
        return energies;
    }

    @Override
    public Settled recall(Patterns probes, Course course) {
        List<Panel> all = panels();
        overlaps.prepareWalks(all, team);
        return new Sweeps(network, course).run(probes, x -> overlaps.walker(x, all), true);
    }

    @Override
    public Weights weights() {
        return summands.asWeights();
    }

    @Override
    public long bytes() {
        return (long) bytes(
                summands.basis(),
                summands.depth(),
                rounds == null ? 0 : lesson.patterns().count());
    }

    @Override
    public void close() {
        // The heap holds everything.
    }

    private List<Panel> panels() {
        if (panels.isEmpty()) {
            panels = Panel.of(summands.basis(), summands.all(), overlaps.listedShare(), team);
        }
        return panels;
    }

    /** The bits of x and of the digits of |C|, and the fields that the patterns being learnt keep. */
    private double bytes(Patterns basis, int digits, int learning) {
        double aDigit = network.isExact() ? PLAIN_BYTES_A_DIGIT : DILATED_BYTES_A_DIGIT;
        double aField = network.isExact() ? Long.BYTES : Double.BYTES + Integer.BYTES;
        return network.neurons() * ((basis.count() + Panel.ROWS) * (digits + 1.0) * aDigit + learning * aField);
    }
}
