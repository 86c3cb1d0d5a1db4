package sigmapi.engine.cuda;

import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import sigmapi.model.Heap;
import sigmapi.model.Topology;
import sigmapi.model.Width;

/**
 * Cuts a pass over complete sets into the tiles of net.cuh. Tall tiles spread the cost of meeting their stems, and
 * short ones let all warps finish together, so the tall ones go first.
 */
final class Tiles {
    static final int BYTES = 40;

    private static final int ROW_BYTES = 512;
    private static final int ROWS_IN_FLIGHT = 8;
    private static final int FEWEST_ROWS = Integer.getInteger("minrows", 8);
    /** Keeps the sum of a column of 16-bit weights far inside 32 bits. */
    private static final int MOST_ROWS = Integer.getInteger("maxrows", 480);
    /** A tile is at most this part of the work that is left for each warp. */
    private static final double SHARE = Integer.getInteger("share", 50) / 100.0;

    private static final double LEAST_SHARE = Integer.getInteger("least", 20) / 100.0;

    /** Tiles of one group and the same rows, whose stems follow each other. */
    private record Run(int group, long firstStem, long count, int begin, int end) {}

    private final Topology sets;
    private final DeviceWeights weights;
    private final int stemsInTile;
    private final List<Run> runs = new ArrayList<>();

    /** The tiles of a pass by this many warps over weights of the given width. */
    Tiles(Topology sets, DeviceWeights weights, Width width, int warps) {
        this.sets = sets;
        this.weights = weights;
        stemsInTile = ROW_BYTES / width.bytes();
        double rowsLeft = (double) sets.count() / stemsInTile / warps;
        double least = Math.max(FEWEST_ROWS, Math.min(rowsLeft, MOST_ROWS) * LEAST_SHARE);
        for (int group = sets.sizes().size() - 1; group >= 0; group--) {
            int end = sets.neurons();
            while (end > 0 && weights.rows().length(group, end - 1) > 0) {
                long height = (long) Math.max(least, Math.min(MOST_ROWS, rowsLeft * SHARE));
                int begin = (int) Math.max(0, end - Kernel.roundUp(height, ROWS_IN_FLIGHT));
                rowsLeft -= cutBand(group, begin, end) / warps;
                end = begin;
            }
        }
        runs.sort(Comparator.comparingInt(run -> run.begin() - run.end()));
    }

    /** The array of Tile structs. */
    long[] structs() {
        long count = runs.stream().mapToLong(Run::count).sum();
        Heap.require("the plan of a pass", (double) count * BYTES);
        LongBuffer structs = LongBuffer.allocate(Math.toIntExact(count * BYTES / Long.BYTES));
        for (Run run : runs) {
            long rows = weights.table(run.group()).address();
            int stemSize = sets.sizes().get(run.group()) - 1;
            for (long tile = 0; tile < run.count(); tile++) {
                long firstStem = run.firstStem() + tile * stemsInTile;
                structs.put(rows).put(stemSize).put(firstStem).put(run.begin()).put(run.end());
            }
        }
        return structs.array();
    }

    /** A tile starts at the first row that has any of its stems. Returns the rows of all tiles together. */
    private double cutBand(int group, int begin, int end) {
        double work = 0;
        long cut = 0;
        for (int row = begin; row < end; row++) {
            long reached = Kernel.ceilDiv(weights.rows().length(group, row), stemsInTile);
            if (reached > cut) {
                runs.add(new Run(group, cut * stemsInTile, reached - cut, row, end));
                work += (double) (reached - cut) * (end - row);
                cut = reached;
            }
        }
        return work;
    }
}
