package sigmapi.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;
import sigmapi.model.Appearance;
import sigmapi.model.Checkpoint;
import sigmapi.model.Dilation;
import sigmapi.model.ListedSets;
import sigmapi.model.Model;
import sigmapi.model.Network;
import sigmapi.model.Patterns;
import sigmapi.model.Provenance;
import sigmapi.model.Rule;
import sigmapi.model.SetGroup;
import sigmapi.model.Start;
import sigmapi.model.Topology;
import sigmapi.model.Weights;

/** Turns a model into sections. {@link ModelReader} is its inverse. */
@SuppressWarnings("ByteBufferBackingArray") // Source.buffer allocates each array, at offset 0
final class ModelWriter {
    /** A file holds the place in these lists, so they may only grow at the end. */
    static final List<Rule> RULES = List.of(Rule.PERCEPTRON, Rule.HEBB, Rule.STORKEY, Rule.PROJECTION);

    static final List<Start> STARTS = List.of(Start.ZERO, Start.HEBB, Start.GIVEN);
    static final int NETWORK_BYTES = Integer.BYTES + Double.BYTES;
    static final int CHECKPOINT_BYTES = Integer.BYTES + 2 * Long.BYTES;
    static final int PROVENANCE_BYTES = 4 * Integer.BYTES + 2 * Double.BYTES + 2 * Long.BYTES;

    private ModelWriter() {}

    static List<Frame.Section> sections(Model model) {
        Network network = model.network();
        List<Frame.Section> sections = new ArrayList<>();
        sections.add(whole(
                Tag.NETWORK,
                Source.buffer(NETWORK_BYTES).putInt(network.neurons()).putDouble(network.tieBand() + 0.0)));
        sections.add(provenance(model.provenance()));
        sections.add(patterns(Tag.PATTERNS, model.patterns()));
        if (!model.names().leftOut().isEmpty()) {
            sections.add(lists(Tag.LEFT_OUT, List.of(ints(model.names().leftOut()))));
        }
        if (!model.appearance().equals(Appearance.PLAIN)) {
            sections.add(StoredAppearance.section(model.appearance()));
        }
        model.labels().ifPresent(labels -> {
            sections.add(StoredLabels.section(labels));
            sections.add(patterns(Tag.CODES, labels.codes()));
        });
        sections.add(sets(network.topology()));
        if (!network.dilation().isPlain()) {
            sections.add(dilation(network.dilation()));
        }
        if (network.weights() instanceof Weights.Sums sums) {
            if (!sums.basis().equals(model.patterns())) {
                sections.add(patterns(Tag.BASIS, sums.basis()));
            }
            sections.add(StoredNumbers.section(Tag.SUMS, bytesOf(sums.hebbCount()), sums.errorSums(), true));
        } else if (network.weights() instanceof Weights.Explicit explicit) {
            sections.add(StoredNumbers.section(Tag.WEIGHTS, new byte[0], explicit.values(), network.isExact()));
        }
        return sections;
    }

    static List<Frame.Section> sections(Checkpoint checkpoint) {
        List<Frame.Section> sections = sections(checkpoint.model());
        ByteBuffer bytes = Source.buffer(CHECKPOINT_BYTES).putInt(checkpoint.cleanSteps());
        sections.add(
                whole(Tag.CHECKPOINT, bytes.putLong(checkpoint.startDigest()).putLong(checkpoint.stepDigest())));
        return sections;
    }

    private static Frame.Section provenance(Provenance settings) {
        return whole(
                Tag.PROVENANCE,
                Source.buffer(PROVENANCE_BYTES)
                        .putInt(RULES.indexOf(settings.rule()))
                        .putInt(STARTS.indexOf(settings.start()))
                        .putDouble(settings.lambda())
                        .putDouble(settings.margin())
                        .putInt(settings.maxEpochs())
                        .putLong(settings.seed())
                        .putLong(settings.steps())
                        .putInt(settings.converged() ? 1 : 0));
    }

    private static Frame.Section patterns(Tag tag, Patterns patterns) {
        LongBuffer words = patterns.words();
        return new Frame.Section(tag, Integer.BYTES + (long) words.limit() * Long.BYTES, out -> {
            out.write(bytesOf(patterns.count()));
            writeChunks(words.limit(), Long.BYTES, (chunk, i) -> chunk.putLong(words.get(i)), out);
        });
    }

    private static Frame.Section sets(Topology topology) {
        List<IntBuffer> lists = new ArrayList<>(List.of(ints(topology.sizes())));
        if (topology instanceof ListedSets listed) {
            listed.groups().stream().map(SetGroup::members).forEach(lists::add);
            return lists(Tag.LISTED_SETS, lists);
        }
        return lists(Tag.COMPLETE_SETS, lists);
    }

    private static Frame.Section dilation(Dilation dilation) {
        int neurons = dilation.neurons();
        ByteBuffer bytes = Source.buffer(2 * neurons * Double.BYTES);
        for (int k = 0; k < neurons; k++) {
            bytes.putDouble(k * Double.BYTES, dilation.alpha(k));
            bytes.putDouble((neurons + k) * Double.BYTES, dilation.d(k));
        }
        return whole(Tag.DILATION, bytes);
    }

    private static Frame.Section lists(Tag tag, List<IntBuffer> lists) {
        long integers = lists.stream().mapToLong(list -> 1L + list.limit()).sum();
        return new Frame.Section(tag, integers * Integer.BYTES, out -> {
            for (IntBuffer list : lists) {
                out.write(bytesOf(list.limit()));
                writeChunks(list.limit(), Integer.BYTES, (chunk, i) -> chunk.putInt(list.get(i)), out);
            }
        });
    }

    private static void writeChunks(int count, int each, ObjIntConsumer<ByteBuffer> put, OutputStream out)
            throws IOException {
        ByteBuffer chunk = Source.buffer((int) Math.min(Source.CHUNK, (long) count * each));
        for (int i = 0; i < count; i++) {
            put.accept(chunk, i);
            if (!chunk.hasRemaining() || i + 1 == count) {
                out.write(chunk.array(), 0, chunk.position());
                chunk.clear();
            }
        }
    }

    private static Frame.Section whole(Tag tag, ByteBuffer bytes) {
        return new Frame.Section(tag, bytes.capacity(), out -> out.write(bytes.array()));
    }

    private static IntBuffer ints(List<Integer> values) {
        return IntBuffer.wrap(values.stream().mapToInt(Integer::intValue).toArray());
    }

    private static byte[] bytesOf(int value) {
        return Source.buffer(Integer.BYTES).putInt(value).array();
    }
}
