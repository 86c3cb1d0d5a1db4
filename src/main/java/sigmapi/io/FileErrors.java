package sigmapi.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import sigmapi.model.BadInputException;

/** Words the system's failures as one line that names the file. */
final class FileErrors {
    private FileErrors() {}

    static BadInputException unreadable(Object file, IOException cause) {
        return new BadInputException(file + " cannot be read (" + reason(cause) + "): check the path", cause);
    }

    static UncheckedIOException failed(String action, IOException cause) {
        return new UncheckedIOException(action + " failed: " + reason(cause), cause);
    }

    static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = cause instanceof FileSystemException system ? system.getReason() : cause.getMessage();
        return Objects.requireNonNullElse(reason, cause.getClass().getSimpleName());
    }
}
