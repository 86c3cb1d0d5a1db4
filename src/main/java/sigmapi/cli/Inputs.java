package sigmapi.cli;

import java.nio.file.Path;

/** The paths that a command names, of which "-" is a standard stream. */
final class Inputs {
    private Inputs() {}

    static boolean isStandardStream(Path path) {
        return path.toString().equals("-");
    }

    static String name(Path file) {
        return isStandardStream(file) ? "standard input" : file.toString();
    }
}
