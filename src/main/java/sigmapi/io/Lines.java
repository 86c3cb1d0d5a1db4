package sigmapi.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import sigmapi.model.BadInputException;

/** The lines of a UTF-8 text, as ranges of a reused buffer: making strings would take most of a reader's time. */
final class Lines {
    private static final int FIRST_BUFFER = 1 << 16;
    private static final int LONGEST_LINE = 1 << 29;
    private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(StandardCharsets.UTF_8);

    /** Makes something of a text. */
    @FunctionalInterface
    interface Parser<T> {
        T parse(Lines lines) throws IOException;
    }

    private final InputStream in;
    private final String name;
    private byte[] bytes = new byte[FIRST_BUFFER];
    private int filled;
    private int start;
    private int end = -1;
    private long number;

    private Lines(InputStream in, String name) {
        this.in = in;
        this.name = name;
    }

    static <T> T parse(Path file, Parser<T> parser) {
        try (InputStream in = Files.newInputStream(file)) {
            return parse(in, file.toString(), parser);
        } catch (IOException problem) {
            throw FileErrors.unreadable(file, problem);
        }
    }

    static <T> T parse(InputStream in, String name, Parser<T> parser) {
        try {
            return parser.parse(new Lines(in, name));
        } catch (IOException problem) {
            throw FileErrors.unreadable(name, problem);
        }
    }

    /** Moves to the next line, if there is one. A line ends in LF, CRLF or CR. */
    boolean next() throws IOException {
        boolean afterReturn = end >= 0 && end < filled && bytes[end] == '\r';
        start = Math.min(end + 1, filled);
        end = start;
        if (afterReturn && (start < filled || fill()) && bytes[start] == '\n') {
            end = ++start;
        }
        number++;
        do {
            end = lineEnd(end);
        } while (end == filled && fill());
        if (startsWith(start, BYTE_ORDER_MARK)) {
            start += BYTE_ORDER_MARK.length;
        }
        return start < filled;
    }

    byte[] bytes() {
        return bytes;
    }

    int start() {
        return start;
    }

    int end() {
        return end;
    }

    long number() {
        return number;
    }

    String name() {
        return name;
    }

    boolean startsWith(int at, byte[] prefix) {
        return Arrays.equals(bytes, at, Math.min(end, at + prefix.length), prefix, 0, prefix.length);
    }

    String text(int from, int to) {
        return new String(bytes, from, to - from, StandardCharsets.UTF_8);
    }

    /** A refusal that names this line. */
    BadInputException bad(String problem) {
        return new BadInputException(name + ", line " + number + ": " + problem);
    }

    private int lineEnd(int from) {
        for (int at = from; at < filled; at++) {
            byte b = bytes[at];
            if (b <= '\r') {
                if (b == '\n' || b == '\r') {
                    return at;
                }
                if (b == 0 || b == 0x1A) {
                    throw bad("this is not plain text: save the table as text in UTF-8, and unpack it if it is packed");
                }
            }
        }
        return filled;
    }

    /** Reads on, keeping the current line. */
    private boolean fill() throws IOException {
        if (start > 0) {
            System.arraycopy(bytes, start, bytes, 0, filled - start);
            filled -= start;
            end -= start;
            start = 0;
        } else if (filled == LONGEST_LINE) {
            throw bad("the line is longer than the limit of 512 MiB: check the file's line ends");
        } else if (filled == bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * filled);
        }
        int read = in.read(bytes, filled, Math.min(FIRST_BUFFER, bytes.length - filled));
        filled += Math.max(0, read);
        return read > 0;
    }
}
