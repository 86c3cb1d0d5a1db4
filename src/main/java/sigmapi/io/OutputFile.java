package sigmapi.io;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;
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
                Files.delete(createDraft(followLinks(path)));
            }
        } catch (IOException problem) {
            throw new BadInputException(
                    path + " cannot be written (" + FileErrors.reason(problem) + "): give another path", problem);
        }
    }

    /** Throws a {@link NoRoomException} if the path's disk cannot take this many more bytes. */
    public static void requireRoom(Path path, double bytes) {
        long free = path.toAbsolutePath().resolveSibling(".").toFile().getUsableSpace();
        boolean known = free > 0 && !isStream(path) && !Files.isSymbolicLink(path);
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

    /** A pipe or a device is written in place, since a rename would put a plain file where it was. */
    private static boolean isStream(Path path) {
        return Files.exists(path) && !Files.isRegularFile(path);
    }

    private static void replace(Path target, Content content) throws IOException {
        Path draft = createDraft(target);
        try {
            draft.toFile().deleteOnExit();
            // Unlike a channel, this stream still works on a thread whose training was cancelled by an interrupt.
            try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
                copyPermissions(target, draft);
                content.writeTo(out);
                out.getFD().sync();
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            syncFolder(target.resolveSibling("."));
        } finally {
            Files.deleteIfExists(draft);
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

    /** The draft's name starts with the target's, so a name that the file system refuses shows up at once. */
    private static Path createDraft(Path target) throws IOException {
        String unique = Integer.toHexString(ThreadLocalRandom.current().nextInt());
        return Files.createFile(target.resolveSibling(target.getFileName() + "." + unique + ".tmp"));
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
