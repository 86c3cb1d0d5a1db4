package sigmapi.io;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import sigmapi.model.BadInputException;
import sigmapi.model.Patterns;
import sigmapi.model.Problem;

/** Problems as text: the sets and weights of a {@link SetsFile}, qbsolv's QUBO format, or a graph as Gset has them. */
public final class ProblemFile {
    private static final int BYTES_TO_RECOGNISE = 1 << 16;
    private static final Pattern QUBO_HEADER = Pattern.compile("(?i)\\W*+p\\W+qubo\\b");

    private ProblemFile() {}

    /** Reads a graph if {@code maxCut} is set, a QUBO if the name or the header says so, and otherwise an energy. */
    public static Problem read(Path file, boolean maxCut) {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString(), maxCut);
        } catch (IOException problem) {
            throw FileErrors.unreadable(file, problem);
        }
    }

    /** The same from a stream, which stays open. Messages call it {@code name}. */
    public static Problem read(InputStream stream, String name, boolean maxCut) {
        InputStream in = new BufferedInputStream(stream);
        return Lines.parse(in, name, lines -> {
            boolean qubo = name.toLowerCase(Locale.ROOT).endsWith(".qubo") || hasQuboHeader(in);
            if (qubo && maxCut) {
                throw new BadInputException(name + " is a QUBO, not a graph: leave out --max-cut");
            }
            if (qubo) {
                return new PairTable(lines).qubo();
            }
            return maxCut ? new PairTable(lines).graph() : energy(lines);
        });
    }

    private static boolean hasQuboHeader(InputStream in) throws IOException {
        in.mark(BYTES_TO_RECOGNISE);
        String head = new String(in.readNBytes(BYTES_TO_RECOGNISE), StandardCharsets.UTF_8);
        in.reset();
        return head.lines().anyMatch(line -> QUBO_HEADER.matcher(line).lookingAt());
    }

    private static Problem energy(Lines lines) throws IOException {
        Problem.Builder terms = new Problem.Builder(Problem.Kind.ENERGY, 1);
        String unweighted =
                "the weight is missing: give it after a colon, as in 1 2 5: -4, or add --max-cut for a graph";
        if (!new SetsTable(lines, Patterns.MAX_NEURONS).forEach(terms::add, Optional.of(unweighted))) {
            throw new BadInputException(lines.name() + " holds no terms: give one a line, as in 1 2 5: -4");
        }
        return terms.build();
    }
}
