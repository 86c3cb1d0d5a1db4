package sigmapi.cli;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sigmapi.Placement;
import sigmapi.Recall;
import sigmapi.model.PatternNames;
import sigmapi.model.Patterns;

/**
 * What `recall` says.
 *
 * @param given the probes before any noise
 */
record RecallReport(Patterns given, boolean noisy, List<Recall> recalls, PatternNames names, Placement placement) {
    /** The fields of --json. Results are made as they are written, since a state takes 32 times more room in them. */
    public record Results(
            Iterable<Result> results, int matched, @Nullable Integer restored, String backend, String form) {}

    /** One probe in --json. */
    public record Result(
            Iterable<Integer> state,
            int sweeps,
            long flips,
            double energy,
            String stop,
            @Nullable Integer match) {}

    Results results() {
        return new Results(
                () -> recalls.stream().map(this::result).iterator(),
                matched(),
                noisy ? restored() : null,
                placement.backend().toString(),
                placement.form().toString());
    }

    Patterns states() {
        return Recall.states(recalls);
    }

    Stream<String> lines() {
        return Stream.concat(IntStream.range(0, recalls.size()).mapToObj(this::line), Stream.of(total()));
    }

    private Result result(Recall recall) {
        return new Result(
                () -> IntStream.of(recall.state().row(0)).iterator(),
                recall.sweeps(),
                recall.flips(),
                recall.energy(),
                "fixed-point",
                recall.match().isPresent() ? names.number(recall.match().getAsInt()) : null);
    }

    private String line(int probe) {
        Recall recall = recalls.get(probe);
        String reached = recall.match().isPresent()
                ? "pattern " + names.number(recall.match().getAsInt())
                : "no stored pattern";
        return "probe " + (probe + 1) + ": " + reached + ", after " + Words.count(recall.flips(), "flip") + " in "
                + Words.count(recall.sweeps(), "sweep");
    }

    private String total() {
        String reached =
                Words.grouped(matched()) + " of " + Words.count(recalls.size(), "probe") + " reached a stored pattern";
        if (!noisy) {
            return reached + ".";
        }
        int restored = restored();
        return reached + "; " + Words.grouped(restored) + " (" + Words.percent((double) restored / recalls.size())
                + ") came back exactly.";
    }

    private int matched() {
        return (int)
                recalls.stream().filter(recall -> recall.match().isPresent()).count();
    }

    private int restored() {
        return (int) IntStream.range(0, recalls.size())
                .filter(p -> given.distance(p, recalls.get(p).state(), 0) == 0)
                .count();
    }
}
