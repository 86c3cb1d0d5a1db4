package sigmapi.io;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import sigmapi.model.Appearance;
import sigmapi.model.BadInputException;
import sigmapi.model.Checkpoint;
import sigmapi.model.CompleteSets;
import sigmapi.model.Dilation;
import sigmapi.model.Heap;
import sigmapi.model.LabelCodes;
import sigmapi.model.ListedSets;
import sigmapi.model.Model;
import sigmapi.model.Network;
import sigmapi.model.Numbers;
import sigmapi.model.PatternNames;
import sigmapi.model.Patterns;
import sigmapi.model.Provenance;
import sigmapi.model.SetGroup;
import sigmapi.model.Topology;
import sigmapi.model.Weights;

/** Makes a model of the sections that {@link ModelWriter} wrote. */
record ModelReader(Source source, Map<Tag, SectionReader> sections) {
    Model read() {
        ByteBuffer head = section(Tag.NETWORK).take(ModelWriter.NETWORK_BYTES);
        int neurons = head.getInt();
        double tieBand = head.getDouble();
        if (neurons < 1 || neurons > Patterns.MAX_NEURONS) {
            throw source.damaged("it claims " + neurons + " neurons");
        }
        Patterns patterns = patterns(section(Tag.PATTERNS), neurons);
        Weights weights = sections.containsKey(Tag.SUMS)
                ? sums(patterns)
                : new Weights.Explicit(StoredNumbers.next(source, section(Tag.WEIGHTS), tieBand == 0));
        Topology topology = topology(neurons);
        Dilation dilation = dilation(neurons);
        Network network = consistent(() -> new Network(topology, dilation, tieBand, weights));
        return new Model(network, patterns, provenance(), names(neurons));
    }

    Optional<Checkpoint> checkpoint(Model model) {
        if (!sections.containsKey(Tag.CHECKPOINT)) {
            return Optional.empty();
        }
        ByteBuffer bytes = section(Tag.CHECKPOINT).take(ModelWriter.CHECKPOINT_BYTES);
        return Optional.of(consistent(() -> new Checkpoint(model, bytes.getInt(), bytes.getLong(), bytes.getLong())));
    }

    private Patterns patterns(SectionReader section, int neurons) {
        int count = section.nextInt();
        int stride = Patterns.stride(neurons);
        int each = stride * Long.BYTES;
        long start = section.skip(count, each);
        Heap.require("reading " + source.path(), 2.5 * count * each);
        Patterns.Builder patterns = new Patterns.Builder(neurons);
        int page = Math.max(1, Math.min(count, Source.CHUNK / each));
        long[] words = new long[page * stride];
        for (int done = 0; done < count; done += page) {
            int length = Math.min(page, count - done);
            source.read(start + (long) done * each, length * each)
                    .asLongBuffer()
                    .get(words, 0, length * stride);
            for (int p = 0; p < length; p++) {
                patterns.addPacked(words, p * stride);
            }
        }
        return patterns.build();
    }

    private Weights sums(Patterns patterns) {
        Patterns basis = sections.containsKey(Tag.BASIS) ? patterns(section(Tag.BASIS), patterns.neurons()) : patterns;
        SectionReader section = section(Tag.SUMS);
        int hebbCount = section.nextInt();
        Numbers errorSums = StoredNumbers.next(source, section, true);
        return consistent(() -> new Weights.Sums(basis, hebbCount, errorSums));
    }

    private Topology topology(int neurons) {
        if (!sections.containsKey(Tag.LISTED_SETS)) {
            List<Integer> sizes = list(section(Tag.COMPLETE_SETS));
            return consistent(() -> new CompleteSets(neurons, sizes));
        }
        SectionReader section = section(Tag.LISTED_SETS);
        List<SetGroup> groups = new ArrayList<>();
        for (int size : section.nextInts()) {
            int[] members = section.nextInts();
            groups.add(consistent(() -> SetGroup.ofSorted(size, members)));
        }
        return consistent(() -> new ListedSets(neurons, groups));
    }

    private Dilation dilation(int neurons) {
        Heap.require("reading " + source.path(), 4.0 * neurons * Double.BYTES);
        if (!sections.containsKey(Tag.DILATION)) {
            return Dilation.plain(neurons);
        }
        double[] alpha = section(Tag.DILATION).nextDoubles(neurons);
        double[] d = section(Tag.DILATION).nextDoubles(neurons);
        return consistent(() -> new Dilation(alpha, d));
    }

    private Provenance provenance() {
        ByteBuffer bytes = section(Tag.PROVENANCE).take(ModelWriter.PROVENANCE_BYTES);
        return new Provenance(
                choice(ModelWriter.RULES, bytes.getInt()),
                choice(ModelWriter.STARTS, bytes.getInt()),
                bytes.getDouble(),
                bytes.getDouble(),
                bytes.getInt(),
                bytes.getLong(),
                bytes.getLong(),
                bytes.getInt() != 0);
    }

    private PatternNames names(int neurons) {
        List<Integer> leftOut = sections.containsKey(Tag.LEFT_OUT) ? list(section(Tag.LEFT_OUT)) : List.of();
        Appearance appearance = sections.containsKey(Tag.APPEARANCE)
                ? StoredAppearance.read(source, section(Tag.APPEARANCE), neurons)
                : Appearance.PLAIN;
        Optional<LabelCodes> labels =
                sections.containsKey(Tag.LABELS) ? Optional.of(labels(neurons)) : Optional.empty();
        return consistent(() -> new PatternNames(leftOut, appearance, labels));
    }

    private LabelCodes labels(int neurons) {
        Patterns codes = patterns(section(Tag.CODES), StoredLabels.outputs(source, section(Tag.LABELS), neurons));
        List<String> names = StoredLabels.names(section(Tag.LABELS));
        return consistent(() -> new LabelCodes(names, codes));
    }

    private <T> T choice(List<T> choices, int code) {
        if (code < 0 || code >= choices.size()) {
            throw new BadInputException(source.path()
                    + " was trained in a way that this release does not know: open it with a newer sigmapi");
        }
        return choices.get(code);
    }

    private static List<Integer> list(SectionReader section) {
        return Arrays.stream(section.nextInts()).boxed().toList();
    }

    private SectionReader section(Tag tag) {
        SectionReader section = sections.get(tag);
        if (section == null) {
            throw source.damaged("section " + tag + " is missing");
        }
        return section;
    }

    /** The values check themselves, but their remedies are meant for someone who typed them. */
    private <T> T consistent(Supplier<T> value) {
        try {
            return value.get();
        } catch (BadInputException refusal) {
            throw source.damaged(String.valueOf(refusal.getMessage()).replaceFirst(": .*", ""));
        }
    }
}
