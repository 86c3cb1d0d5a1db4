package sigmapi.io;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import sigmapi.model.BadInputException;
import sigmapi.model.NoRoomException;

/** Replaces a file in one step, so that a failure or a crash at any moment leaves the old file or the new one. */
public final class OutputFile {
    private static final int MAX_LINKS = 40;

    /** Writes a file's bytes. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private OutputFile() {}

    /** Throws a {@link BadInputException} unless the path can be written. Call it before long work. */
    public static void check(Path path) {
        try {
            if (Files.isDirectory(path)) {
                throw new FileSystemException(path.toString(), null, "it is a folder");
            }
            if (Files.exists(path) && !Files.isWritable(path)) {
                throw new FileSystemException(path.toString(), null, "it is read-only");
            }
            if (!isStream(path)) {
                Path target = followLinks(path);
                Draft.removeLeftovers(target);
                new Draft(target).close();
            }
        } catch (IOException problem) {
            throw new BadInputException(
                    path + " cannot be written (" + FileErrors.reason(problem) + "): give another path", problem);
        }
    }

    /** Throws a {@link NoRoomException} if the path's disk cannot take this many more bytes. */
    public static void requireRoom(Path path, double bytes) {
        File folder = target(path).resolveSibling(".").toFile();
        long free = folder.getUsableSpace();
        boolean known = folder.getTotalSpace() > 0 && !isStream(path);
        if (known && bytes > free) {
            throw new NoRoomException(path.toString(), bytes, "disk or more", free, "use another disk, or a pipe");
        }
    }

    /** Writes the file. A symbolic link is followed, and a file that is replaced keeps its permissions. */
    public static void write(Path path, Content content) {
        check(path);
        try {
            if (isStream(path)) {
                try (OutputStream out = new FileOutputStream(path.toFile())) {
                    content.writeTo(out);
                }
            } else {
                replace(followLinks(path), content);
            }
        } catch (IOException problem) {
            throw FileErrors.failed("writing " + path, problem);
        }
    }

    /** Removes the file, if it is there, and whatever killed writes of it have left. */
    public static void delete(Path path) {
        try {
            Draft.removeLeftovers(followLinks(path));
            Files.deleteIfExists(path);
        } catch (IOException problem) {
            throw FileErrors.failed("removing " + path, problem);
        }
    }

    /** A pipe or a device is written in place, since a rename would put a plain file where it was. */
    public static boolean isStream(Path path) {
        return Files.exists(path) && !Files.isRegularFile(path);
    }

    private static void replace(Path target, Content content) throws IOException {
        try (Draft draft = new Draft(target)) {
            copyPermissions(target, draft.path());
            content.writeTo(draft.begin());
            draft.commit();
        }
        syncFolder(target.resolveSibling("."));
    }

    private static Path target(Path path) {
        try {
            return followLinks(path);
        } catch (IOException problem) {
            throw FileErrors.unreadable(path, problem);
        }
    }

    /** Follows links one by one, as the last may point to a file that is not there yet. */
    private static Path followLinks(Path path) throws IOException {
        Path target = path.toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MAX_LINKS) {
                throw new FileSystemException(path.toString(), null, "its links form a loop");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    private static void copyPermissions(Path from, Path to) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        if (view != null && Files.exists(from)) {
            view.setPermissions(Files.getPosixFilePermissions(from));
        }
    }

    private static void syncFolder(Path folder) {
        try (FileChannel channel = FileChannel.open(folder)) {
            channel.force(true);
        } catch (IOException unsupported) {
            // Windows cannot open a folder. The file is whole either way; only the rename may reach the disk later.
        }
    }
}
