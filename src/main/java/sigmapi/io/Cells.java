package sigmapi.io;

import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** Walks over the cells of part of a line. Blanks and quotes are skipped, and a comment ends the line. */
final class Cells {
    private static final byte TEXT = 0;
    private static final byte BLANK = 1;
    private static final byte SEPARATOR = 2;
    /** May start a comment or a no-break space. */
    private static final byte DOUBTFUL = 3;

    private static final byte[] NO_BREAK_SPACE = "\u00A0".getBytes(StandardCharsets.UTF_8);
    private static final byte[] SLASHES = {'/', '/'};
    private static final byte[] COMMA_SEPARATES = kinds(",;|");
    private static final byte[] COMMA_IS_DECIMAL = kinds(";|");
    private static final int LONGEST_QUOTE = 24;
    private static final Pattern SPREADSHEET_ERROR = Pattern.compile("#(N/A|[A-Z]{3,5}(/0)?[!?])");
    private static final Pattern UNPRINTABLE = Pattern.compile("\\p{C}");
    private static final Pattern DECIMAL = Pattern.compile("[-+]?+(\\d++\\.?+\\d*+|\\.\\d++)([eE][-+]?+\\d++)?+");

    private final Lines lines;
    private byte[] kinds = COMMA_SEPARATES;
    private int limit;
    private int start;
    private int end;
    private int separators;

    Cells(Lines lines) {
        this.lines = lines;
    }

    /** Goes to the start of the current line. */
    void rewind(boolean decimalComma) {
        rewind(lines.start(), lines.end(), decimalComma);
    }

    void rewind(int from, int to, boolean decimalComma) {
        kinds = decimalComma ? COMMA_IS_DECIMAL : COMMA_SEPARATES;
        end = from;
        limit = to;
    }

    /** Moves to the next cell. If there is none, {@link #start} is where the comment or the range ends the cells. */
    boolean next() {
        byte[] bytes = lines.bytes();
        int at = end;
        separators = 0;
        for (; at < limit; at++) {
            byte kind = kinds[bytes[at] & 0xFF];
            if (kind == SEPARATOR) {
                separators++;
            } else if (kind == DOUBTFUL && lines.startsWith(at, NO_BREAK_SPACE)) {
                at++;
            } else if (kind != BLANK) {
                limit = kind == DOUBTFUL && startsComment(at) ? at : limit;
                break;
            }
        }
        start = at;
        while (at < limit && continuesCell(kinds[bytes[at] & 0xFF], at)) {
            at++;
        }
        end = at;
        return start < end;
    }

    /**
     * Moves over the cells after this one that are a digit, perhaps with a minus, between the separators that this one
     * ends in. Most tables are made of these, and their signs defeat branch prediction, so they take no branch here.
     *
     * @return the number of values, of which there were {@code count}
     */
    int readDigits(float[] values, int count) {
        byte[] bytes = lines.bytes();
        if (end == limit || kinds[bytes[end] & 0xFF] == DOUBTFUL) {
            return count;
        }
        byte gap = bytes[end];
        int length = count;
        for (int at = end; at + 3 < limit && length < values.length; at = end) {
            int minus = (((bytes[at + 1] & 0xFF) ^ '-') - 1) >>> 31;
            int digit = bytes[at + 1 + minus] - '0';
            if (digit < 0 || digit > 9 || bytes[at + 2 + minus] != gap) {
                break;
            }
            values[length++] = digit * (1 - 2 * minus);
            start = at + 1;
            end = at + 2 + minus;
        }
        return length;
    }

    int start() {
        return start;
    }

    int end() {
        return end;
    }

    /** The commas, semicolons and bars between the previous cell, or the start, and this one. */
    int separators() {
        return separators;
    }

    String text() {
        return lines.text(start, end);
    }

    /** The cell as a number, or NaN if it is none. */
    double number() {
        String text = text().replace(',', '.').replace('\u2212', '-');
        return DECIMAL.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
    }

    /** The cell for a message: short, and with nothing that a terminal would obey. */
    String quoted() {
        int shown = Math.min(end, start + LONGEST_QUOTE);
        return "\"" + printable(lines.text(start, shown)) + (shown < end ? "...\"" : "\"");
    }

    /** The text with nothing that a terminal would obey. */
    static String printable(String text) {
        return UNPRINTABLE.matcher(text).replaceAll("?");
    }

    private boolean continuesCell(byte kind, int at) {
        return kind == TEXT || (kind == DOUBTFUL && !lines.startsWith(at, NO_BREAK_SPACE) && !startsComment(at));
    }

    private boolean startsComment(int at) {
        return switch (lines.bytes()[at]) {
            case '#' ->
                !SPREADSHEET_ERROR
                        .matcher(lines.text(at, Math.min(limit, at + LONGEST_QUOTE)))
                        .lookingAt();
            case '%' -> at == lines.start();
            default -> lines.startsWith(at, SLASHES);
        };
    }

    private static byte[] kinds(String separators) {
        byte[] kinds = new byte[256];
        mark(kinds, " \t\f\"'", BLANK);
        mark(kinds, separators, SEPARATOR);
        mark(kinds, "#%/", DOUBTFUL);
        kinds[NO_BREAK_SPACE[0] & 0xFF] = DOUBTFUL;
        return kinds;
    }

    private static void mark(byte[] kinds, String characters, byte kind) {
        for (int i = 0; i < characters.length(); i++) {
            kinds[characters.charAt(i)] = kind;
        }
    }
}
