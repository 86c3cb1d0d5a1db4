package sigmapi.engine.cpu;

import java.util.Arrays;
import sigmapi.model.Width;

/** Rows of 16-bit or 32-bit weights of a plain network, in {@link Lanes}. */
final class PackedRows implements Rows {
    private final Tile tile;
    private final Lanes lanes;
    private final int first;
    private final long[][] rows;

    PackedRows(Tile tile, int neurons, Width width) {
        this.tile = tile;
        lanes = new Lanes(width);
        first = tile.firstRow();
        rows = new long[neurons - first][];
        for (int row = 0; row < rows.length; row++) {
            rows[row] = new long[lanes.words(tile.length(first + row))];
            Arrays.fill(rows[row], lanes.ones * lanes.bias);
        }
    }

    @Override
    public double get(int neuron, int stem) {
        return (double) lanes.get(rows[neuron - first], stem);
    }

    @Override
    public double peak() {
        return (double) Arrays.stream(rows).mapToLong(lanes::peak).reduce(0, Math::max);
    }

    @Override
    public void read(int neuron, int from, int count, double[] into, int at) {
        lanes.get(rows[neuron - first], from, count, into, at);
    }

    @Override
    public void write(int neuron, int from, int count, double[] values, int at) {
        lanes.add(rows[neuron - first], from, count, values, at);
    }

    @Override
    public void pass(int from, int to, Pass pass, Stems stems, double[] shares) {
        Pass.Update update = pass.update;
        PackedStems packed = PackedStems.ofThisThread(lanes, stems, update != null);
        for (int i = from; i < to; i++) {
            long[] row = rows[i - first];
            if (update != null) {
                packed.update(row, update.y[i], update.ratio[i]);
                lanes.trim(row, tile.length(i));
            }
            shares[i] += (double) packed.sumTerms(row, pass.y[i]);
        }
        packed.unpackColumns(stems);
    }
}
