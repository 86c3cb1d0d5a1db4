package sigmapi.io;

import java.io.IOException;
import java.io.OutputStream;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sigmapi.model.Shape;

/** Unifont's format: a glyph a line, as its code point, a colon, and 16 rows of bits in hexadecimal. */
final class HexFile {
    static final Pattern GLYPH = Pattern.compile("(\\p{XDigit}{4,8}):((?:\\p{XDigit}{32}){1,4})");

    private static final int HEIGHT = 16;
    private static final int BITS = 4;
    private static final int PRIVATE_USE = 0xF0000;

    private HexFile() {}

    static boolean holds(Shape shape) {
        return shape.height() == HEIGHT && shape.width() % Byte.SIZE == 0 && shape.width() <= 2 * HEIGHT;
    }

    static Sheet read(Lines lines, Sheet sheet) throws IOException {
        while (lines.next()) {
            String line = lines.text(lines.start(), lines.end()).strip();
            if (line.isEmpty() || line.startsWith("#")) {
                continue;
            }
            Matcher glyph = GLYPH.matcher(line);
            if (!glyph.matches()) {
                throw lines.bad("this is no glyph: give a code point, a colon and 32, 64, 96 or 128 hex digits");
            }
            float[] row = bits(glyph.group(2));
            Shape shape = new Shape(row.length / HEIGHT, HEIGHT);
            if (!sheet.shape.orElse(shape).equals(shape)) {
                throw lines.bad("this glyph is " + shape + ", but those above are " + sheet.shape.orElse(shape)
                        + ": keep glyphs of one width in a file");
            }
            sheet.shape = Optional.of(shape);
            sheet.add(row, row.length, "line", lines.number());
            sheet.name("U+" + glyph.group(1).toUpperCase(Locale.ROOT));
        }
        return sheet;
    }

    /** A pattern that is not named after a code point gets one for private use. */
    static void write(PatternData data, OutputStream out) throws IOException {
        HexFormat hex = HexFormat.of().withUpperCase();
        TextSink.write(out, text -> {
            for (int p = 0; p < data.patterns().count(); p++) {
                text.put(data.appearance()
                        .name(p)
                        .filter(name -> name.matches("U\\+\\p{XDigit}{4,8}"))
                        .map(name -> name.substring(2))
                        .orElse(hex.toHexDigits(PRIVATE_USE + p, 6)));
                text.put(':');
                int digit = 0;
                for (int j = 0; j < data.patterns().neurons(); j++) {
                    digit = (digit << 1) | (data.patterns().get(p, j) > 0 ? 1 : 0);
                    if (j % BITS == BITS - 1) {
                        text.put(hex.toLowHexDigit(digit));
                    }
                }
                text.put('\n');
            }
        });
    }

    private static float[] bits(String digits) {
        float[] row = new float[digits.length() * BITS];
        for (int j = 0; j < row.length; j++) {
            row[j] = (HexFormat.fromHexDigit(digits.charAt(j / BITS)) >> (BITS - 1 - j % BITS)) & 1;
        }
        return row;
    }
}
