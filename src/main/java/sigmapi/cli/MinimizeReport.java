package sigmapi.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import sigmapi.minimize.Solution;
import sigmapi.model.Problem;
import sigmapi.text.Words;

/** What {@code minimize} says about a solution. */
record MinimizeReport(Problem problem, Solution solution) {
    /** The JSON. {@code cut} is null unless the problem is one, and {@code reachedTarget} unless there is a target. */
    public record Result(
            List<Integer> state,
            Number energy,
            @Nullable Number cut,
            @Nullable Boolean reachedTarget,
            int replicas,
            long sweeps,
            String backend,
            double seconds,
            double foundAfter) {}

    Result result() {
        return new Result(
                state(),
                plain(problem.energy(solution.state())),
                isCut() ? plain(solution.value()) : null,
                solution.reachedTarget().orElse(null),
                solution.replicas(),
                solution.sweeps(),
                solution.placement().backend().toString(),
                Words.seconds(solution.searchTime()),
                Words.seconds(solution.foundAfter()));
    }

    List<String> lines(boolean withState) {
        List<String> lines = new ArrayList<>();
        if (withState) {
            lines.add("state: " + stateText());
        }
        lines.add((isCut() ? "cut: " : "energy: ") + Words.number(solution.value()));
        return lines;
    }

    String effort() {
        String found = solution.reachedTarget()
                .map(reached -> reached ? "Reached the target" : "Missed the target. Found this")
                .orElse("Found");
        return found + " after " + Words.time(Words.seconds(solution.foundAfter())) + " of a search of "
                + Words.time(Words.seconds(solution.searchTime())) + " (" + Words.count(solution.replicas(), "replica")
                + ", " + Words.count(solution.sweeps(), "sweep") + ", "
                + solution.placement().backend() + ").";
    }

    void writeState(OutputStream out) throws IOException {
        out.write((stateText() + "\n").getBytes(StandardCharsets.UTF_8));
    }

    private String stateText() {
        return state().stream().map(String::valueOf).collect(Collectors.joining(" "));
    }

    private List<Integer> state() {
        int low = problem.kind() == Problem.Kind.QUBO ? 0 : -1;
        return Arrays.stream(solution.state().row(0))
                .mapToObj(x -> x > 0 ? 1 : low)
                .toList();
    }

    private boolean isCut() {
        return problem.kind() == Problem.Kind.MAX_CUT;
    }

    /** Whole values get no decimal point. */
    private static Number plain(double value) {
        if (value == Math.rint(value) && Math.abs(value) < 0x1p53) {
            return (long) value;
        }
        return value;
    }
}
