package sigmapi.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import sigmapi.Placement;
import sigmapi.io.OutputFile;

/**
 * The standard streams. Results go to {@code out}, and progress and notes to {@code err}.
 *
 * @param screens whether a person is at the other end of a stream, by its descriptor
 */
record Terminal(InputStream in, OutputStream out, PrintStream err, Charset charset, IntPredicate screens) {
    static final String WRITE_FAILED = "writing to standard output failed: ";

    /** Standard output is used raw, since System.out would hide a closed pipe or a full disk. */
    static Terminal system() {
        String encoding = System.getProperty("native.encoding");
        Charset charset = Charset.isSupported(encoding) ? Charset.forName(encoding) : Charset.defaultCharset();
        return new Terminal(
                System.in, new FileOutputStream(FileDescriptor.out), System.err, charset, Terminal::isScreen);
    }

    boolean inIsScreen() {
        return screens.test(0);
    }

    boolean outIsScreen() {
        return screens.test(1);
    }

    boolean errIsScreen() {
        return screens.test(2);
    }

    boolean hasBlocks() {
        return charset.newEncoder().canEncode("▀▄█▏");
    }

    /** Writes a line of the result. */
    void print(String line) {
        write(stream -> stream.write((line + "\n").getBytes(charset)));
    }

    /** Writes many lines of the result, in few calls to the system. */
    void print(Stream<String> lines) {
        write(stream -> {
            Writer text = new OutputStreamWriter(stream, charset);
            for (Iterator<String> line = lines.iterator(); line.hasNext(); ) {
                text.append(line.next()).append('\n');
            }
            text.flush();
        });
    }

    void write(OutputFile.Content content) {
        try {
            content.writeTo(out);
            out.flush();
        } catch (IOException problem) {
            throw new UncheckedIOException(WRITE_FAILED + problem.getMessage(), problem);
        }
    }

    /** Writes a line that is no part of the result. */
    void note(String line) {
        err.println(line);
    }

    void noteWhyNotCuda(Placement placement) {
        placement.whyNotCuda().ifPresent(why -> note("Running on the CPU: " + why));
    }

    /** Java's console only tells whether input and output are both terminals, so Linux is asked about each stream. */
    @SuppressWarnings("SystemConsoleNull") // from Java 22 on a pipe may have a console too, so none is trusted
    private static boolean isScreen(int descriptor) {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException notLinux) {
            return Runtime.version().feature() < 22 && System.console() != null;
        }
    }
}
