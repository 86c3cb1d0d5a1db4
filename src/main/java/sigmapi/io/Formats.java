package sigmapi.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import sigmapi.model.BadInputException;
import sigmapi.model.PatternFormat;

/** Tells the format of a file, and picks its parser. */
final class Formats {
    private static final int LINES_TO_JUDGE_BY = 200;

    private Formats() {}

    static PatternFormat ofContent(byte[] head, String name) {
        String start = new String(head, StandardCharsets.ISO_8859_1);
        if (start.startsWith(new String(Frame.MAGIC, StandardCharsets.ISO_8859_1))) {
            throw new BadInputException(name + " is a model: give a file of patterns here");
        }
        if (start.startsWith("PK\3\4")) {
            throw new BadInputException(name + " is a zip archive, as .npz and .xlsx are: save it as .npy or .csv");
        }
        return IdxFile.starts(head) ? PatternFormat.IDX : ofMagic(start).orElseGet(() -> ofText(lines(head)));
    }

    /** The format that a name asks for, before any .gz. */
    static Optional<PatternFormat> ofName(Path file) {
        String name =
                String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
        return Optional.ofNullable(
                switch (name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "") {
                    case "txt" -> PatternFormat.TABLE;
                    case "csv" -> PatternFormat.CSV;
                    case "art" -> PatternFormat.ART;
                    case "npy" -> PatternFormat.NPY;
                    case "idx" -> PatternFormat.IDX;
                    case "hex" -> PatternFormat.HEX;
                    case "png" -> PatternFormat.PNG;
                    case "jpg", "jpeg" -> PatternFormat.JPEG;
                    case "pbm", "pgm", "ppm", "pnm" -> PatternFormat.PBM;
                    default -> name.endsWith("-ubyte") ? PatternFormat.IDX : null;
                });
    }

    static void parse(InputStream in, byte[] head, Sheet sheet) throws IOException {
        switch (sheet.format) {
            case TABLE, CSV -> Lines.parse(in, sheet.file, lines -> PatternTable.read(lines, sheet));
            case ART ->
                Lines.parse(in, sheet.file, lines -> new ArtFile(lines, ArtStyle.of(lines(head)), sheet).read());
            case HEX -> Lines.parse(in, sheet.file, lines -> HexFile.read(lines, sheet));
            case NPY -> NpyFile.open(in, sheet.file).readInto(sheet);
            case IDX -> IdxFile.open(in, sheet.file).readInto(sheet);
            case PNG, JPEG, PBM -> ImageFile.read(in, sheet);
        }
    }

    private static Optional<PatternFormat> ofMagic(String start) {
        if (start.startsWith(NpyFile.MAGIC)) {
            return Optional.of(PatternFormat.NPY);
        }
        if (start.startsWith("\u0089PNG")) {
            return Optional.of(PatternFormat.PNG);
        }
        if (start.startsWith("\u00FF\u00D8\u00FF")) {
            return Optional.of(PatternFormat.JPEG);
        }
        return start.matches("(?s)P[1-6]\\s++(#[^\\n]*+\\s++){0,99}+[1-9]\\d*+\\s++[1-9].*")
                ? Optional.of(PatternFormat.PBM)
                : Optional.empty();
    }

    private static PatternFormat ofText(List<String> lines) {
        if (lines.stream().anyMatch(line -> HexFile.GLYPH.matcher(line).find())) {
            return PatternFormat.HEX;
        }
        return ArtStyle.isArt(lines) ? PatternFormat.ART : PatternFormat.TABLE;
    }

    private static List<String> lines(byte[] head) {
        return new String(head, StandardCharsets.UTF_8)
                .lines()
                .limit(LINES_TO_JUDGE_BY)
                .toList();
    }
}
