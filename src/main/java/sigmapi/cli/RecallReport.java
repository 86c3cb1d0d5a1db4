package sigmapi.cli;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sigmapi.Placement;
import sigmapi.Recall;
import sigmapi.model.PatternNames;
import sigmapi.model.Patterns;
import sigmapi.model.Probes;
import sigmapi.text.Words;

/**
 * What `recall` says.
 *
 * @param given the probes before any noise
 */
record RecallReport(Probes given, boolean noisy, List<Recall> recalls, PatternNames names, Placement placement) {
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
            @Nullable Integer match,
            @Nullable Integer period,
            String kind,
            @Nullable Integer inverseOf,
            @Nullable Nearest nearest,
            @Nullable List<Recall.Moment> trace) {}

    /** The nearest stored pattern in --json. */
    public record Nearest(int pattern, @Nullable String name, int distance) {}

    Results results() {
        return new Results(
                () -> recalls.stream().map(this::result).iterator(),
                count(this::isMatched),
                noisy ? count(this::isRestored) : null,
                placement.backend().toString(),
                placement.form().toString());
    }

    Stream<String> lines() {
        Stream<String> probes = IntStream.range(0, recalls.size())
                .boxed()
                .flatMap(probe -> Stream.concat(Stream.of(line(probe)), trace(recalls.get(probe))));
        return Stream.concat(probes, Stream.of(total()));
    }

    private Result result(Recall recall) {
        return new Result(
                () -> IntStream.of(recall.state().row(0)).iterator(),
                recall.sweeps(),
                recall.flips(),
                recall.energy(),
                Words.lower(recall.stop()).replace('_', '-'),
                number(recall.match()),
                recall.stop() == Recall.Stop.LIMIT ? null : recall.period(),
                Words.lower(recall.kind()),
                number(recall.inverseOf()),
                recall.nearest().map(this::nearest).orElse(null),
                recall.trace().isEmpty() ? null : recall.trace());
    }

    private Nearest nearest(Recall.Nearest near) {
        return new Nearest(
                names.number(near.pattern()), names.name(near.pattern()).orElse(null), near.distance());
    }

    private @Nullable Integer number(OptionalInt pattern) {
        return pattern.isPresent() ? names.number(pattern.getAsInt()) : null;
    }

    private String line(int probe) {
        Recall recall = recalls.get(probe);
        String end =
                switch (recall.stop()) {
                    case FIXED_POINT -> state(recall);
                    case CYCLE -> "no answer, but a cycle of period " + recall.period();
                    case LIMIT -> "stopped by the sweep limit at " + state(recall);
                };
        return "probe " + (probe + 1) + ": " + end + ", after " + Words.count(recall.flips(), "flip") + " in "
                + Words.count(recall.sweeps(), "sweep");
    }

    private String state(Recall recall) {
        String distance = recall.nearest()
                .map(near -> ", " + Words.count(near.distance(), "neuron") + " from " + name(near.pattern()))
                .orElse("");
        return switch (recall.kind()) {
            case STORED -> name(recall.match().orElseThrow());
            case INVERSE -> "the inverse of " + name(recall.inverseOf().orElseThrow()) + distance;
            case SPURIOUS -> "a spurious state" + distance;
        };
    }

    private String name(int pattern) {
        return "pattern " + names.number(pattern)
                + names.name(pattern).map(name -> " (" + name + ")").orElse("");
    }

    private static Stream<String> trace(Recall recall) {
        return IntStream.range(0, recall.trace().size()).mapToObj(sweep -> {
            Recall.Moment moment = recall.trace().get(sweep);
            String when = sweep == 0 ? "start: " : "sweep " + sweep + ": " + Words.count(moment.flips(), "flip") + ", ";
            return "  " + when + "energy " + Words.number(moment.energy());
        });
    }

    private String total() {
        int cycles = count(probe -> recalls.get(probe).stop() == Recall.Stop.CYCLE);
        int restored = count(this::isRestored);
        String share = Words.percentDown((double) restored / recalls.size());
        return Words.grouped(count(this::isMatched)) + " of " + Words.count(recalls.size(), "probe")
                + " reached a stored pattern"
                + (cycles > 0 ? "; " + Words.grouped(cycles) + " ended in a cycle" : "")
                + (noisy ? "; " + Words.grouped(restored) + " (" + share + ") came back exactly." : ".");
    }

    private int count(IntPredicate test) {
        return (int) IntStream.range(0, recalls.size()).filter(test).count();
    }

    private boolean isMatched(int probe) {
        return recalls.get(probe).reachedStored();
    }

    /** A probe with unknown neurons is restored if it ends in a stored pattern that agrees with the known ones. */
    private boolean isRestored(int probe) {
        Recall recall = recalls.get(probe);
        Patterns state = recall.state();
        int known = 0;
        for (int w = 0; w < state.stride(); w++) {
            long mask = given.known().word(probe, w);
            known += Long.bitCount(mask);
            if (((given.values().word(probe, w) ^ state.word(0, w)) & mask) != 0) {
                return false;
            }
        }
        return known == state.neurons() ? recall.stop() != Recall.Stop.CYCLE : isMatched(probe);
    }
}
