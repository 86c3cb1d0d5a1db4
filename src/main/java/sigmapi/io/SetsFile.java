package sigmapi.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import sigmapi.model.ListedSets;
import sigmapi.model.Numbers;
import sigmapi.model.Topology;

/** Sets as text: a set a line, its neurons counted from 1, and then perhaps its weight, as in {@code 1 2 5: -4}. */
public final class SetsFile {
    private SetsFile() {}

    /** Reads sets for a network of this many neurons. A weight that is left out is 0, and repeated sets add up. */
    public static ListedSets.Weighted read(Path file, int neurons) {
        return Lines.parse(file, lines -> new SetsTable(lines, neurons).read());
    }

    /** The least that these sets take as text, with a digit for each member and weight. */
    public static double leastBytes(Topology sets) {
        return sets.sizes().stream()
                .mapToDouble(size -> sets.exactCount(size).doubleValue() * (2 * size + 3))
                .sum();
    }

    /** The bytes that these sets take in {@link #writeNpy}, after the header. */
    public static double npyBytes(Topology sets) {
        return sets.exactCount().doubleValue() * (sets.maxSize() + 1) * Double.BYTES;
    }

    /** Streams a NumPy array of doubles with a row for each set: its neurons, zeros to fill, and its weight. */
    public static void writeNpy(Topology sets, Numbers weights, DoubleUnaryOperator scale, OutputStream out)
            throws IOException {
        int longest = sets.maxSize();
        NpyFile.writeHeader("<f8", List.of(sets.count(), longest + 1L), out);
        TextSink.write(
                out,
                bytes -> weights.forEachSet(sets, (members, weight) -> {
                    for (int k = 0; k < longest; k++) {
                        bytes.putBinary(k < members.length ? members[k] + 1 : 0);
                    }
                    bytes.putBinary(scale.applyAsDouble(weight));
                }));
    }

    /** Streams every set with its weight, passed through {@code scale}, and leaves the stream open. */
    public static void write(Topology sets, Numbers weights, DoubleUnaryOperator scale, OutputStream out)
            throws IOException {
        TextSink.write(
                out,
                text -> weights.forEachSet(sets, (members, weight) -> {
                    for (int k = 0; k < members.length; k++) {
                        text.putWhole(members[k] + 1);
                        if (k + 1 == members.length) {
                            text.put(':');
                        }
                        text.put(' ');
                    }
                    text.putNumber(scale.applyAsDouble(weight));
                    text.put('\n');
                }));
    }
}
