package sigmapi.cli;

import java.nio.file.Path;
import java.util.List;
import sigmapi.io.PatternFile;
import sigmapi.model.BadInputException;
import sigmapi.model.Patterns;

/** Reads the pattern files that a command names, of which "-" is standard input. */
final class Inputs {
    private Inputs() {}

    /** The patterns of all files, in order. */
    static Patterns patterns(List<Path> files, Terminal terminal) {
        Patterns first = read(files.get(0), terminal);
        return join(first, files, terminal, name(files.get(0)));
    }

    /** The same, for a model of this many neurons. */
    static Patterns probes(List<Path> files, Terminal terminal, Path model, int neurons) {
        Patterns first = read(files.get(0), terminal);
        requireLength(first, files.get(0), neurons, model.toString());
        return join(first, files, terminal, model.toString());
    }

    static boolean isStandardStream(Path path) {
        return path.toString().equals("-");
    }

    private static Patterns join(Patterns first, List<Path> files, Terminal terminal, String standard) {
        if (files.size() == 1) {
            return first;
        }
        Patterns.Builder all = new Patterns.Builder(first.neurons()).addAll(first);
        for (Path file : files.subList(1, files.size())) {
            Patterns more = read(file, terminal);
            requireLength(more, file, first.neurons(), standard);
            all.addAll(more);
        }
        return all.build();
    }

    private static Patterns read(Path file, Terminal terminal) {
        if (!isStandardStream(file)) {
            return PatternFile.read(file);
        }
        if (terminal.inIsScreen()) {
            terminal.note("Type a pattern a line, and end with Ctrl-D.");
        }
        return PatternFile.read(terminal.in(), name(file));
    }

    private static void requireLength(Patterns patterns, Path file, int neurons, String standard) {
        if (patterns.neurons() != neurons) {
            throw new BadInputException(name(file) + " has " + patterns.neurons() + " values a line, but " + standard
                    + " has " + neurons + " neurons: give patterns of that length");
        }
    }

    private static String name(Path file) {
        return isStandardStream(file) ? "standard input" : file.toString();
    }
}
