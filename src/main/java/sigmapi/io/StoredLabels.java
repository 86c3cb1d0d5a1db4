package sigmapi.io;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import sigmapi.model.LabelCodes;

/** The section of a model file with the names of its labels. Their codes have a section of patterns. */
@SuppressWarnings("ByteBufferBackingArray") // Source.buffer allocates each array, at offset 0
final class StoredLabels {
    private StoredLabels() {}

    static Frame.Section section(LabelCodes labels) {
        List<byte[]> names = labels.names().stream()
                .map(name -> name.getBytes(StandardCharsets.UTF_8))
                .toList();
        int length =
                names.stream().mapToInt(name -> Integer.BYTES + name.length).sum();
        ByteBuffer bytes = Source.buffer(Integer.BYTES + length).putInt(labels.outputs());
        names.forEach(name -> bytes.putInt(name.length).put(name));
        return new Frame.Section(Tag.LABELS, bytes.capacity(), out -> out.write(bytes.array()));
    }

    /** The first part of the section. */
    static int outputs(Source source, SectionReader section, int neurons) {
        int outputs = section.nextInt();
        if (outputs < 1 || outputs >= neurons) {
            throw source.damaged("it claims " + outputs + " outputs among " + neurons + " neurons");
        }
        return outputs;
    }

    /** The rest of it. */
    static List<String> names(SectionReader section) {
        List<String> names = new ArrayList<>();
        while (section.remaining() > 0 && names.size() <= LabelCodes.MAX_LABELS) {
            ByteBuffer name = section.take(section.nextInt());
            names.add(Cells.printable(StandardCharsets.UTF_8.decode(name).toString()));
        }
        return names;
    }
}
