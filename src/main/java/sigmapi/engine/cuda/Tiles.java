package sigmapi.engine.cuda;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import sigmapi.model.Topology;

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

    private record Tile(int group, long firstStem, int begin, int end) {}

    private Tiles() {}

    /** The array of Tile structs for a pass by this many warps. */
    static long[] cut(Topology sets, DeviceWeights weights, int warps) {
        Rows rows = weights.rows();
        int stems = ROW_BYTES / weights.width().bytes();
        double left = (double) sets.count() / stems / warps;
        double least = Math.max(FEWEST_ROWS, Math.min(left, MOST_ROWS) * LEAST_SHARE);
        List<Tile> tiles = new ArrayList<>();
        for (int group = sets.sizes().size() - 1; group >= 0; group--) {
            for (int end = sets.neurons(); end > 0 && rows.length(group, end - 1) > 0; ) {
                long height = (long) Math.max(least, Math.min(MOST_ROWS, left * SHARE));
                int top = (int) Math.max(0, end - Kernel.roundUp(height, ROWS_IN_FLIGHT));
                int begin = top;
                for (long first = 0; first < rows.length(group, end - 1); first += stems) {
                    while (rows.length(group, begin) <= first) {
                        begin++;
                    }
                    tiles.add(new Tile(group, first, begin, end));
                    left -= (double) (end - begin) / warps;
                }
                end = top;
            }
        }
        tiles.sort(Comparator.comparingInt(tile -> tile.begin() - tile.end()));
        List<Struct> groups = new ArrayList<>();
        sets.sizes().forEach(size -> groups.add(Struct.of(weights.table(groups.size()), size - 1)));
        return Struct.array(tiles.stream()
                .map(tile -> Struct.of(groups.get(tile.group()), tile.firstStem(), tile.begin(), tile.end()))
                .toList());
    }
}
