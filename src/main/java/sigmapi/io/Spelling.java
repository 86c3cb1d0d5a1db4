package sigmapi.io;

import java.util.regex.Pattern;

/** The ways to write one value of a pattern. */
final class Spelling {
    /** A number that is not 1, -1 or 0, or a mark for a missing one. */
    static final int OTHER_NUMBER = 2;
    /** Neither a value nor a number. */
    static final int WORD = 3;

    /** These stand where a number should, so a row of them is no header. */
    private static final Pattern NO_VALUE = Pattern.compile("(?i)[-+]?(nan|inf)|#?n/?a|null|none|\\?");

    private Spelling() {}

    /** The current cell as 1, -1, 0, {@link #OTHER_NUMBER} or {@link #WORD}. */
    static int value(byte[] bytes, Cells cells) {
        int end = cells.end();
        int at = cells.start();
        int sign = bytes[at] == '-' ? -1 : 1;
        at += bytes[at] == '-' || bytes[at] == '+' ? 1 : 0;
        if (at < end && (bytes[at] | 1) == '1' && (at + 1 == end || addsNothing(bytes, at + 1, end))) {
            return sign * (bytes[at] - '0');
        }
        if (spells(bytes, cells, "true")) {
            return 1;
        }
        return spells(bytes, cells, "false") ? 0 : unusual(cells);
    }

    /** Whether the cell is two or more digits, all 0 or 1. */
    static boolean isBitString(byte[] bytes, Cells cells) {
        int at = cells.start();
        while (at < cells.end() && (bytes[at] | 1) == '1') {
            at++;
        }
        return at == cells.end() && at - cells.start() > 1;
    }

    /** Whether the range is a fraction and an exponent of zeros, as in NumPy's 1.000e+00. */
    private static boolean addsNothing(byte[] bytes, int from, int end) {
        int at = bytes[from] == '.' || bytes[from] == ',' ? afterZeros(bytes, from + 1, end) : from;
        if (at + 2 < end && (bytes[at] | ' ') == 'e' && bytes[at + 1] == '+') {
            at = afterZeros(bytes, at + 2, end);
        }
        return at == end;
    }

    private static int afterZeros(byte[] bytes, int from, int end) {
        int at = from;
        while (at < end && bytes[at] == '0') {
            at++;
        }
        return at;
    }

    private static boolean spells(byte[] bytes, Cells cells, String word) {
        boolean same = cells.end() - cells.start() == word.length();
        for (int i = 0; same && i < word.length(); i++) {
            same = (bytes[cells.start() + i] | ' ') == word.charAt(i);
        }
        return same;
    }

    /** A cell such as 0001 is no 1: it may be a group of four values. */
    private static int unusual(Cells cells) {
        double number = cells.number();
        if (Double.isNaN(number)) {
            return NO_VALUE.matcher(cells.text()).matches() ? OTHER_NUMBER : WORD;
        }
        boolean value = number == 0 || Math.abs(number) == 1;
        return value && !cells.text().matches("0\\d.*") ? (int) number : OTHER_NUMBER;
    }
}
