package sigmapi.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.zip.GZIPOutputStream;
import sigmapi.model.BadInputException;
import sigmapi.model.PatternFormat;
import sigmapi.model.Patterns;
import sigmapi.model.Shape;

/** Writes patterns in any format of docs/files.md. */
public final class PatternWriter {
    private PatternWriter() {}

    /** The format that a file's name asks for. An existing folder asks for PNG. */
    public static Optional<PatternFormat> formatOf(Path path) {
        return Files.isDirectory(path) ? Optional.of(PatternFormat.PNG) : Formats.ofName(path);
    }

    /** Whether the path will be a folder with an image for each pattern. */
    public static boolean isFolder(PatternFormat format, Path path) {
        return format.isImage()
                && (Files.isDirectory(path) || Formats.ofName(path).isEmpty());
    }

    /** Throws a {@link BadInputException} unless such patterns can be written so. Call it before long work. */
    public static void check(PatternData data, PatternFormat format, Path path) {
        if (isFolder(format, path)) {
            ImageFolder.requireFresh(path);
        }
        requireFit(data, format, isFolder(format, path));
    }

    /** Replaces the file in one step, in the format that its name asks for, or else as a table. */
    public static void write(PatternData data, Path path) {
        write(data, formatOf(path).orElse(PatternFormat.TABLE), path);
    }

    /** Replaces a file in one step, packed if its name ends in .gz, or fills a folder with images. */
    public static void write(PatternData data, PatternFormat format, Path path) {
        check(data, format, path);
        if (isFolder(format, path)) {
            ImageFolder.write(data, shape(data, format), format, path);
        } else if (path.toString().toLowerCase(Locale.ROOT).endsWith(".gz")) {
            OutputFile.write(path, out -> {
                GZIPOutputStream packed = new GZIPOutputStream(out, Source.CHUNK);
                write(data, format, packed);
                packed.finish();
            });
        } else {
            OutputFile.write(path, out -> write(data, format, out));
        }
    }

    /** Leaves the stream open. */
    public static void write(PatternData data, PatternFormat format, OutputStream out) throws IOException {
        requireFit(data, format, false);
        switch (format) {
            case TABLE -> writeTable(data, ' ', out);
            case CSV -> writeTable(data, ',', out);
            case ART -> ArtFile.write(data, shape(data, format), out);
            case HEX -> HexFile.write(data, out);
            case NPY -> {
                NpyFile.writeHeader("|i1", sizes(data), out);
                writeBytes(data.patterns(), 1, -1, out);
            }
            case IDX -> {
                IdxFile.writeHeader(sizes(data), out);
                writeBytes(data.patterns(), 255, 0, out);
            }
            case PNG, JPEG, PBM -> ImageFile.write(data.patterns(), shape(data, format), format, out);
        }
    }

    private static void requireFit(PatternData data, PatternFormat format, boolean folder) {
        boolean table = format == PatternFormat.TABLE || format == PatternFormat.CSV;
        if (data.known().isPresent() && !table && format != PatternFormat.ART) {
            throw new BadInputException(format + " has no mark for an unknown value: write a table or art");
        }
        if (table || format == PatternFormat.NPY || format == PatternFormat.IDX) {
            return;
        }
        Shape shape = shape(data, format);
        if (format == PatternFormat.HEX && !HexFile.holds(shape)) {
            throw new BadInputException("the patterns are " + shape
                    + ", but glyphs are 8, 16, 24 or 32 wide and 16 high: give --resize 16x16");
        }
        if (format == PatternFormat.ART && Math.min(shape.width(), shape.height()) < 2) {
            throw new BadInputException("the patterns are " + shape + ", but art is 2x2 or more: write a table");
        }
        if (format.isImage() && !folder && data.patterns().count() != 1) {
            throw new BadInputException("an image holds one pattern, but there are "
                    + data.patterns().count() + ": give -o a folder, with --to "
                    + format.name().toLowerCase(Locale.ROOT));
        }
    }

    private static Shape shape(PatternData data, PatternFormat format) {
        return data.shape()
                .orElseThrow(() -> new BadInputException(
                        format + " needs the patterns' width and height: give --shape, as in --shape 10x14"));
    }

    private static List<Integer> sizes(PatternData data) {
        int count = data.patterns().count();
        return data.shape()
                .map(shape -> List.of(count, shape.height(), shape.width()))
                .orElse(List.of(count, data.patterns().neurons()));
    }

    private static void writeTable(PatternData data, char separator, OutputStream out) throws IOException {
        int[] allKnown = new int[data.patterns().neurons()];
        Arrays.fill(allKnown, 1);
        byte[] line = new byte[3 * allKnown.length];
        TextSink.write(out, text -> {
            for (int p = 0; p < data.patterns().count(); p++) {
                int[] known = data.known().isPresent() ? data.known().get().row(p) : allKnown;
                text.put(line, spell(data.patterns().row(p), known, separator, line));
            }
        });
    }

    /** Fills a line and returns its length. Random signs would defeat a branch, so a spare minus is overwritten. */
    private static int spell(int[] row, int[] known, char separator, byte[] line) {
        int at = 0;
        for (int j = 0; j < row.length; j++) {
            line[at] = '-';
            at += (row[j] & ~known[j]) >>> 31;
            line[at++] = (byte) (known[j] > 0 ? '1' : '?');
            line[at++] = (byte) separator;
        }
        line[at - 1] = '\n';
        return at;
    }

    private static void writeBytes(Patterns patterns, int on, int off, OutputStream out) throws IOException {
        long[] eights = new long[1 << Byte.SIZE];
        for (int bits = 0; bits < eights.length; bits++) {
            for (int k = 0; k < Byte.SIZE; k++) {
                eights[bits] |= (((bits >> k & 1) == 1 ? on : off) & 0xFFL) << (Byte.SIZE * k);
            }
        }
        byte[] row = new byte[patterns.stride() * Long.SIZE];
        ByteBuffer words = ByteBuffer.wrap(row).order(ByteOrder.LITTLE_ENDIAN);
        TextSink.write(out, bytes -> {
            for (int p = 0; p < patterns.count(); p++) {
                for (int j = 0; j < row.length; j += Byte.SIZE) {
                    words.putLong(j, eights[(int) (patterns.word(p, j / Long.SIZE) >>> j) & 0xFF]);
                }
                bytes.put(row, patterns.neurons());
            }
        });
    }
}
