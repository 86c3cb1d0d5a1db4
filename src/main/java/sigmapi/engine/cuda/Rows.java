package sigmapi.engine.cuda;

import java.util.ArrayList;
import java.util.List;
import sigmapi.model.Binomials;
import sigmapi.model.CompleteSets;
import sigmapi.model.Topology;

/**
 * Where each weight lies on the device, counted in weights, so that the plan holds for every width.
 *
 * <p>The sets of one size are a group of rows: for complete sets one for each highest neuron, and for listed sets runs
 * of a fixed length. Rows are allocated in slabs, so that the weights can be widened a slab at a time.
 */
final class Rows {
    /** As in listed.cuh. */
    static final int LISTED_LENGTH = 1 << 20;

    private static final int ALIGNMENT = 128;
    private static final long SMALLEST_SLAB = 1 << 25;
    private static final int SLABS = 64;

    /** Rows {@code begin} up to {@code end} of a group, which take {@code length} weights with their padding. */
    record Slab(int group, int begin, int end, long length) {}

    private final List<long[]> lengths = new ArrayList<>();
    private final List<Slab> slabs = new ArrayList<>();

    Rows(Topology sets) {
        long slabLength = Math.max(SMALLEST_SLAB, sets.count() / SLABS);
        for (int size : sets.sizes()) {
            long count = sets.count(size);
            boolean complete = sets instanceof CompleteSets;
            long[] rows = new long[complete ? sets.neurons() : (int) Kernel.ceilDiv(count, LISTED_LENGTH)];
            for (int row = 0; row < rows.length; row++) {
                rows[row] = complete
                        ? Binomials.choose(row, size - 1)
                        : Math.min(LISTED_LENGTH, count - (long) row * LISTED_LENGTH);
            }
            cut(lengths.size(), rows, slabLength);
            lengths.add(rows);
        }
    }

    private void cut(int group, long[] rows, long slabLength) {
        int begin = 0;
        long length = 0;
        for (int row = 0; row < rows.length; row++) {
            length += Kernel.roundUp(rows[row], ALIGNMENT);
            if (length >= slabLength || row + 1 == rows.length) {
                slabs.add(new Slab(group, begin, row + 1, length));
                begin = row + 1;
                length = 0;
            }
        }
    }

    List<Slab> slabs() {
        return slabs;
    }

    long length(int group, int row) {
        return lengths.get(group)[row];
    }

    /** The rows of all groups before this one. */
    int before(int group) {
        return lengths.subList(0, group).stream().mapToInt(rows -> rows.length).sum();
    }

    int count() {
        return before(lengths.size());
    }

    long paddedLength() {
        return slabs.stream().mapToLong(Slab::length).sum();
    }

    long longestSlab() {
        return slabs.stream().mapToLong(Slab::length).max().orElseThrow();
    }

    /** The Row structs of net.cuh for slabs at these addresses, and a last one that marks the end. */
    long[] table(List<Buffer> addresses, int width) {
        long[] table = new long[2 * (count() + 1)];
        int at = 0;
        long firstIndex = 0;
        for (int i = 0; i < slabs.size(); i++) {
            Slab slab = slabs.get(i);
            long address = addresses.get(i).address();
            for (int row = slab.begin(); row < slab.end(); row++) {
                table[at++] = address;
                table[at++] = firstIndex;
                firstIndex += length(slab.group(), row);
                address += Kernel.roundUp(length(slab.group(), row), ALIGNMENT) * width;
            }
        }
        table[at + 1] = firstIndex;
        return table;
    }
}
