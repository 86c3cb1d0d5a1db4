package sigmapi.io;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import sigmapi.model.Appearance;
import sigmapi.model.PatternFormat;
import sigmapi.model.Shape;

/** The section of a model file that says how its patterns looked. */
@SuppressWarnings({"ByteBufferBackingArray", "EnumOrdinal"}) // Source.buffer allocates each array; formats only grow
final class StoredAppearance {
    private static final int HEADER = 5 * Integer.BYTES + Double.BYTES;

    private StoredAppearance() {}

    static Frame.Section section(Appearance look) {
        StringBuilder lines = new StringBuilder();
        look.names().forEach(name -> lines.append(Cells.printable(name)).append('\n'));
        byte[] names = lines.toString().getBytes(StandardCharsets.UTF_8);
        ByteBuffer header = Source.buffer(HEADER)
                .putInt(look.format().ordinal())
                .putInt(look.shape().map(Shape::width).orElse(0))
                .putInt(look.shape().map(Shape::height).orElse(0))
                .putInt(look.inverted() ? 1 : 0)
                .putDouble(look.threshold().orElse(Double.NaN))
                .putInt(names.length);
        return new Frame.Section(Tag.APPEARANCE, HEADER + (long) names.length, out -> {
            out.write(header.array());
            out.write(names);
        });
    }

    /** A format from a later release counts as a table. */
    static Appearance read(Source source, SectionReader section, int neurons) {
        ByteBuffer header = section.take(HEADER);
        int code = header.getInt();
        int width = header.getInt();
        int height = header.getInt();
        boolean inverted = header.getInt() != 0;
        double threshold = header.getDouble();
        if (width < 0 || height < 0 || (long) width * height > neurons) {
            throw source.damaged("it claims the shape " + width + "x" + height);
        }
        List<String> names = StandardCharsets.UTF_8
                .decode(section.take(header.getInt()))
                .toString()
                .lines()
                .map(Cells::printable)
                .toList();
        PatternFormat[] formats = PatternFormat.values();
        return new Appearance(
                code >= 0 && code < formats.length ? formats[code] : PatternFormat.TABLE,
                width * height == 0 ? Optional.empty() : Optional.of(new Shape(width, height)),
                names,
                Double.isFinite(threshold) ? OptionalDouble.of(threshold) : OptionalDouble.empty(),
                inverted);
    }
}
