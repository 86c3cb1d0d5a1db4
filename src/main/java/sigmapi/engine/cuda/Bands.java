package sigmapi.engine.cuda;

import java.util.ArrayList;
import java.util.List;
import sigmapi.model.Topology;
import sigmapi.model.Width;

/**
 * Cuts a pass over complete sets into tiles: 512 bytes' worth of stems by the rows of a band.
 *
 * @param table the Band structs of net.cuh, and a last one that marks the end
 */
record Bands(Buffer table, int count, long tiles) {
    private static final int TILE_BYTES = 512;
    /** Meeting and paying a tile's stems costs about as much as this many of its rows. */
    private static final int FEWEST_ROWS = 16;
    /** Keeps the sum of a column of 16-bit weights far inside 32 bits. */
    private static final int MOST_ROWS = 512;
    /** Tiles are dealt out in turn, and several to a warp even out their lengths. */
    private static final int TILES_PER_WARP = 4;

    /** Bands as tall as they can be while there are enough tiles for this many warps. */
    static Bands of(Arena arena, Topology sets, Rows rows, Width width, int warps) {
        int stems = TILE_BYTES / width.bytes();
        long height = sets.count() / stems / ((long) warps * TILES_PER_WARP);
        height = Math.max(FEWEST_ROWS, Math.min(MOST_ROWS, height - height % FEWEST_ROWS));
        List<Struct.Band> structs = new ArrayList<>();
        long tiles = 0;
        for (int group = 0; group < sets.sizes().size(); group++) {
            for (int end = sets.neurons(); end > 0 && rows.length(group, end - 1) > 0; end -= (int) height) {
                structs.add(new Struct.Band(tiles, group, Math.max(0, end - height), end));
                tiles += Kernel.ceilDiv(rows.length(group, end - 1), stems);
            }
        }
        structs.add(new Struct.Band(tiles, 0, 0, 0));
        return new Bands(arena.copyOf(Layout.ofAll(structs)), structs.size() - 1, tiles);
    }
}
