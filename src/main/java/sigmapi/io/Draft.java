package sigmapi.io;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HexFormat;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;

/**
 * A file that is being written beside the one that it will replace. Its writer holds a lock on it, which the system
 * drops however the process ends, so a draft without one is a leftover that the next writer removes.
 */
final class Draft implements AutoCloseable {
    private static final String INFIX = ".sigmapi-";
    private static final String SUFFIX = ".tmp";
    /** A draft is empty between its making and its locking. */
    private static final long LOCKING_MILLIS = 60_000;
    /** The names of this process's drafts. Merely opening and closing one again would drop its lock. */
    private static final Set<String> OWN = ConcurrentHashMap.newKeySet();

    private final Path target;
    private final Path path;
    /** Unlike a channel, this stream still works on a thread whose training was cancelled by an interrupt. */
    private final FileOutputStream out;

    /** The draft's name starts with the target's, so a name that the file system refuses shows up at once. */
    Draft(Path target) throws IOException {
        String unique = HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextInt());
        this.target = target;
        this.path = Files.createFile(target.resolveSibling(target.getFileName() + INFIX + unique + SUFFIX));
        this.out = new FileOutputStream(path.toFile());
        OWN.add(name(path));
    }

    Path path() {
        return path;
    }

    /** Locks the draft for writing. */
    OutputStream begin() {
        path.toFile().deleteOnExit();
        try {
            out.getChannel().tryLock();
        } catch (IOException unsupported) {
            // Where files cannot be locked, nobody can take this one for a leftover either.
        }
        return out;
    }

    /** Puts the draft in its target's place, still locked except on Windows, which renames no open file. */
    void commit() throws IOException {
        out.getFD().sync();
        if (File.separatorChar == '\\') {
            out.close();
        }
        Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        try {
            out.close();
        } finally {
            OWN.remove(name(path));
            Files.deleteIfExists(path);
        }
    }

    /** Removes the drafts of this target whose writers were killed. */
    static synchronized void removeLeftovers(Path target) {
        Pattern names = Pattern.compile(Pattern.quote(name(target) + INFIX) + "[0-9a-f]{8}" + Pattern.quote(SUFFIX));
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(
                target.resolveSibling("."), file -> names.matcher(name(file)).matches())) {
            drafts.forEach(Draft::removeIfLeft);
        } catch (IOException | DirectoryIteratorException unlisted) {
            // A folder may take new files and yet not be listed.
        }
    }

    private static void removeIfLeft(Path draft) {
        File file = draft.toFile();
        boolean justMade = file.length() == 0 && System.currentTimeMillis() - file.lastModified() < LOCKING_MILLIS;
        if (justMade || OWN.contains(name(draft)) || !Files.isRegularFile(draft, LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
            if (channel.tryLock() != null) {
                Files.delete(draft);
            }
        } catch (IOException notOurs) {
            // It is another user's, or another writer has just removed it.
        }
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName());
    }
}
