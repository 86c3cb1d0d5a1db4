package sigmapi.cli;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import sigmapi.bench.Measurement;
import sigmapi.bench.Measurement.Convergence;
import sigmapi.bench.Measurement.Recalls;
import sigmapi.bench.Measurement.Steps;
import sigmapi.text.Words;

/** One measurement, as the fields of --json and as a line of the table. What was not measured is null. */
public record BenchRow(
        String backend,
        String form,
        String device,
        double copyBandwidth,
        List<Integer> sizes,
        int neurons,
        int patterns,
        BigInteger sets,
        long bytes,
        double startSeconds,
        long steps,
        long learningSteps,
        @Nullable Double stepSeconds,
        @Nullable Double weightsPerSecond,
        @Nullable Double bandwidthShare,
        List<Integer> firstWrong,
        @Nullable Long stepsToConverge,
        @Nullable Double secondsToConverge,
        @Nullable Double cleanStepSeconds,
        int probes,
        int restored,
        @Nullable Double probeSeconds) {

    private static final String LAYOUT = "%-9s %-8s %-6s %7s %6s %9s %9s %8s %9s %9s %9s %9s %11s";

    static BenchRow of(Measurement measured) {
        Optional<Steps> steps = measured.steps();
        return new BenchRow(
                measured.backend().toString(),
                measured.form().toString(),
                measured.device(),
                measured.copyBandwidth(),
                measured.sets().sizes(),
                measured.sets().neurons(),
                measured.patterns(),
                measured.sets().exactCount(),
                measured.bytes(),
                measured.start(),
                steps.map(Steps::count).orElse(0L),
                steps.map(Steps::learning).orElse(0L),
                steps.map(Steps::each).orElse(null),
                measured.weightsASecond().orElse(null),
                steps.flatMap(Steps::bandwidthShare).orElse(null),
                steps.map(Steps::firstWrong).orElse(List.of()),
                measured.convergence().map(Convergence::steps).orElse(null),
                measured.convergence().map(Convergence::time).orElse(null),
                measured.convergence().map(Convergence::cleanStep).orElse(null),
                measured.recalls().map(Recalls::probes).orElse(0),
                measured.recalls().map(Recalls::restored).orElse(0),
                measured.recalls().map(Recalls::each).orElse(null));
    }

    static String header() {
        Object[] names =
                "backend,form,sizes,n,t,start,a step,learning,weights/s,bandwidth,clean,a probe,memory".split(",");
        return String.format(Locale.ROOT, LAYOUT, names);
    }

    String line() {
        return String.format(
                Locale.ROOT,
                LAYOUT,
                backend,
                form,
                sizes.stream().map(String::valueOf).collect(Collectors.joining(",")),
                Words.grouped(neurons),
                Words.grouped(patterns),
                Words.time(startSeconds),
                cell(stepSeconds, Words::time),
                steps == 0 ? "-" : Words.percentDown((double) learningSteps / (double) steps),
                cell(weightsPerSecond, rate -> String.format(Locale.ROOT, "%.1e", rate)),
                cell(bandwidthShare, Words::percentDown),
                cell(cleanStepSeconds, Words::time),
                cell(probeSeconds, Words::time),
                String.format(Locale.ROOT, "%,.1f MB", bytes / 1e6));
    }

    String hardware() {
        return String.format(Locale.ROOT, "%s: %s; a copy moves %,.1f GB/s", backend, device, copyBandwidth / 1e9);
    }

    private static String cell(@Nullable Double value, DoubleFunction<String> text) {
        return value == null ? "-" : text.apply(value);
    }
}
