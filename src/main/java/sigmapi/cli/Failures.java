package sigmapi.cli;

import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.List;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import sigmapi.model.BadInputException;
import sigmapi.model.DeviceException;
import sigmapi.text.Words;

/** Turns whatever ended a command into one line and an exit status. */
final class Failures {
    /** A reader such as head leaves once it has seen enough, which needs no message. */
    private static final String READER_HAS_LEFT = Terminal.WRITE_FAILED + "Broken pipe";

    private Failures() {}

    static int report(Throwable failure, Terminal terminal) {
        String line = describe(failure).replaceAll("\\s*\\R\\s*", " ");
        if (!line.equals(READER_HAS_LEFT)) {
            terminal.note("sigmapi: " + line);
        }
        boolean badInput = failure instanceof BadInputException
                || failure instanceof ParameterException
                || failure instanceof InvalidPathException
                || failure instanceof OutOfMemoryError;
        return badInput ? Exit.BAD_INPUT : Exit.FAILURE;
    }

    private static String describe(Throwable failure) {
        if (failure instanceof ParameterException usage) {
            return describeUsage(usage);
        }
        if (failure instanceof OutOfMemoryError) {
            return "the Java heap of " + Words.count(Runtime.getRuntime().maxMemory(), "byte")
                    + " is full: use a smaller job, or raise the heap with Java's -Xmx";
        }
        if (failure instanceof BadInputException
                || failure instanceof DeviceException
                || failure instanceof UncheckedIOException
                || failure instanceof InvalidPathException) {
            return String.valueOf(failure.getMessage());
        }
        StackTraceElement[] trace = failure.getStackTrace();
        return "internal error, please report it: " + failure + (trace.length > 0 ? " at " + trace[0] : "");
    }

    private static String describeUsage(ParameterException usage) {
        String command = usage.getCommandLine().getCommandSpec().qualifiedName();
        String problem = String.valueOf(usage.getMessage())
                .replaceFirst("is not an? (int|long)$", "is not a whole number in range")
                .replaceFirst("is not a double$", "is not a number, such as 0.5")
                .replaceFirst("Unmatched arguments? (at|from) index \\d+", "Unknown command or extra argument");
        List<String> guesses =
                usage instanceof UnmatchedArgumentException unknown ? unknown.getSuggestions() : List.of();
        String guess = guesses.isEmpty() ? "" : " (did you mean " + String.join(" or ", guesses) + "?)";
        return problem + guess + ": see `" + command + " --help`";
    }
}
