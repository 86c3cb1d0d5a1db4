package sigmapi.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import sigmapi.model.BadInputException;

/** NumPy's format: a magic, a version, a Python dictionary that describes the array, and its values. */
final class NpyFile {
    static final String MAGIC = "\u0093NUMPY";

    private static final int PREAMBLE = MAGIC.length() + 2 + Short.BYTES;
    private static final int ALIGNMENT = 64;
    private static final int LONGEST_HEADER = 10_000;
    private static final Pattern TYPE = Pattern.compile("'descr': *'([<>|=]?)(\\w{1,8})'");
    private static final Pattern SIZES = Pattern.compile("'shape': *\\(((?:\\d{1,18}L?(?:, *|(?=\\)))){0,32})\\)");
    private static final Pattern BY_COLUMN = Pattern.compile("'fortran_order': *True");
    private static final Map<String, Element> TYPES = Map.ofEntries(
            Map.entry("b1", Element.UINT8),
            Map.entry("i1", Element.INT8),
            Map.entry("u1", Element.UINT8),
            Map.entry("i2", Element.INT16),
            Map.entry("u2", Element.UINT16),
            Map.entry("i4", Element.INT32),
            Map.entry("u4", Element.UINT32),
            Map.entry("i8", Element.INT64),
            Map.entry("u8", Element.UINT64),
            Map.entry("f2", Element.FLOAT16),
            Map.entry("f4", Element.FLOAT32),
            Map.entry("f8", Element.FLOAT64));

    private NpyFile() {}

    static NumberArray open(InputStream in, String file) throws IOException {
        String header = header(in);
        Matcher sizes = SIZES.matcher(header);
        if (!sizes.find()) {
            throw new BadInputException(file + " has no whole .npy header: copy it again, or save it with numpy.save");
        }
        Matcher type = TYPE.matcher(header);
        Element element = type.find() ? TYPES.get(type.group(2)) : null;
        if (element == null) {
            throw new BadInputException(
                    file + " holds neither booleans nor real numbers of up to 64 bits: save it after astype(float)");
        }
        return new NumberArray(
                in,
                file,
                element,
                type.group(1).equals(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN,
                Pattern.compile("\\D+")
                        .splitAsStream(sizes.group(1))
                        .filter(size -> !size.isEmpty())
                        .map(Long::valueOf)
                        .toList(),
                BY_COLUMN.matcher(header).find());
    }

    /** Starts an array in C order, of a type such as {@code <f8} and two or more dimensions. */
    static void writeHeader(String type, List<? extends Number> sizes, OutputStream out) throws IOException {
        String fields = "{'descr': '" + type + "', 'fortran_order': False, 'shape': "
                + sizes.stream().map(String::valueOf).collect(Collectors.joining(", ", "(", "), }"));
        String header = fields + " ".repeat(Math.floorMod(-(PREAMBLE + fields.length() + 1), ALIGNMENT)) + "\n";
        out.write(MAGIC.getBytes(StandardCharsets.ISO_8859_1));
        out.write(new byte[] {1, 0, (byte) header.length(), (byte) (header.length() >> Byte.SIZE)});
        out.write(header.getBytes(StandardCharsets.ISO_8859_1));
    }

    /** The dictionary, or nothing if the file is not whole up to its end. */
    private static String header(InputStream in) throws IOException {
        byte[] start = in.readNBytes(PREAMBLE);
        if (start.length < PREAMBLE || !new String(start, StandardCharsets.ISO_8859_1).startsWith(MAGIC)) {
            return "";
        }
        int length = ByteBuffer.wrap(start).order(ByteOrder.LITTLE_ENDIAN).getChar(PREAMBLE - Short.BYTES);
        boolean longLength = start[MAGIC.length()] > 1;
        if (length > LONGEST_HEADER || (longLength && !Arrays.equals(in.readNBytes(2), new byte[2]))) {
            return "";
        }
        return new String(in.readNBytes(length), StandardCharsets.ISO_8859_1).replace('"', '\'');
    }
}
