package sigmapi.io;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.regex.Pattern;

/** The ways to write one value of a pattern. */
final class Spelling {
    static final float UNKNOWN = Float.NaN;

    /** Stands where a number should, as NA does, so a row of them is no header. */
    static final float NO_VALUE = Float.NEGATIVE_INFINITY;

    /** Neither a value nor a mark for a missing one. */
    static final float WORD = Float.POSITIVE_INFINITY;

    private static final Pattern MISSING = Pattern.compile("(?i)[-+]?(nan|inf)|#?n/?a|null|none");
    private static final Pattern WHOLE_LABEL = Pattern.compile("-?\\d{1,15}\\.\\d{1,30}([eE]\\+?\\d{1,2})?");
    private static final double[] TENS = {
        1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18
    };

    private Spelling() {}

    /** The current cell as a number, {@link #UNKNOWN}, {@link #NO_VALUE} or {@link #WORD}. */
    static float value(byte[] bytes, Cells cells) {
        float decimal = decimal(bytes, cells.start(), cells.end());
        if (decimal != WORD) {
            return decimal;
        }
        if (cells.end() - cells.start() == 1 && bytes[cells.start()] == '?') {
            return UNKNOWN;
        }
        if (spells(bytes, cells, "true")) {
            return 1;
        }
        return spells(bytes, cells, "false") ? 0 : unusual(cells);
    }

    /** Whether the cell is two or more of 0, 1 and ?. */
    static boolean isBitString(byte[] bytes, Cells cells) {
        int at = cells.start();
        while (at < cells.end() && ((bytes[at] | 1) == '1' || bytes[at] == '?')) {
            at++;
        }
        return at == cells.end() && at - cells.start() > 1;
    }

    /** A number without a needless fraction. */
    static String plain(double number) {
        return number == Math.rint(number) && Math.abs(number) < 1e15
                ? Long.toString((long) number)
                : Float.toString((float) number);
    }

    /** A label without quotes, and with 3.000e+00, as NumPy writes a whole number, made 3. */
    static String label(String text) {
        String label = text.strip();
        if (label.length() > 1 && label.startsWith("\"") && label.endsWith("\"")) {
            label = label.substring(1, label.length() - 1);
        }
        if (label.indexOf('.') > 0 && WHOLE_LABEL.matcher(label).matches()) {
            BigDecimal number = new BigDecimal(label).stripTrailingZeros();
            return number.scale() <= 0 ? number.toPlainString() : label;
        }
        return Cells.printable(Normalizer.normalize(label, Normalizer.Form.NFC));
    }

    /** The usual decimals, without making a string. Anything else is a {@link #WORD} here. */
    private static float decimal(byte[] bytes, int from, int end) {
        int start = from + (bytes[from] == '-' || bytes[from] == '+' ? 1 : 0);
        int point = afterDigits(bytes, start, end);
        int last = point < end && (bytes[point] == '.' || bytes[point] == ',')
                ? afterDigits(bytes, point + 1, end)
                : point;
        if (point == start || point - start > 9 || (bytes[start] == '0' && point > start + 1)) {
            return WORD;
        }
        int cut = Math.min(last, start + TENS.length - 1);
        long digits = 0;
        for (int at = start; at < cut; at++) {
            digits = at == point ? digits : digits * 10 + bytes[at] - '0';
        }
        double size = (double) digits / TENS[Math.max(0, cut - point - 1)];
        size = last == end ? size : scaled(size, bytes, last, end);
        return Double.isNaN(size) ? WORD : (float) (bytes[from] == '-' ? -size : size);
    }

    /** Applies an exponent such as e+02, or gives NaN. */
    private static double scaled(double size, byte[] bytes, int at, int end) {
        if (end - at != 4
                || (bytes[at] | ' ') != 'e'
                || bytes[at + 2] != '0'
                || afterDigits(bytes, at + 3, end) < end) {
            return Double.NaN;
        }
        double power = TENS[bytes[at + 3] - '0'];
        return switch (bytes[at + 1]) {
            case '+' -> size * power;
            case '-' -> size / power;
            default -> Double.NaN;
        };
    }

    private static int afterDigits(byte[] bytes, int from, int end) {
        int at = from;
        while (at < end && bytes[at] >= '0' && bytes[at] <= '9') {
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
    private static float unusual(Cells cells) {
        float number = (float) cells.number();
        if (Float.isNaN(number)) {
            return MISSING.matcher(cells.text()).matches() ? NO_VALUE : WORD;
        }
        return Float.isInfinite(number) || cells.text().matches("0\\d.*") ? NO_VALUE : number;
    }
}
