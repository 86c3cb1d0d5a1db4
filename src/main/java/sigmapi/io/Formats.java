package sigmapi.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import sigmapi.model.BadInputException;
import sigmapi.model.PatternFormat;

/** Tells the format of a file, and picks its parser. */
final class Formats {
    private Formats() {}

    static PatternFormat ofContent(byte[] head, String name) {
        String start = new String(head, StandardCharsets.ISO_8859_1);
        if (start.startsWith(new String(Frame.MAGIC, StandardCharsets.ISO_8859_1))) {
            throw new BadInputException(name + " is a model: give a file of patterns here");
        }
        return IdxFile.starts(head) ? PatternFormat.IDX : PatternFormat.TABLE;
    }

    static void parse(InputStream in, Sheet sheet) throws IOException {
        switch (sheet.format) {
            case IDX -> IdxFile.open(in, sheet.file).readInto(sheet);
            default -> Lines.parse(in, sheet.file, lines -> PatternTable.read(lines, sheet));
        }
    }
}
