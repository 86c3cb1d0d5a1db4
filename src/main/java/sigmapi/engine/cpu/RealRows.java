package sigmapi.engine.cpu;

import java.util.Arrays;

/** Rows of doubles, for dilated or fractional weights and for whole ones past 32 bits. */
final class RealRows implements Rows {
    private final int first;
    private final double[][] rows;

    RealRows(Tile tile, int neurons) {
        first = tile.firstRow();
        rows = new double[neurons - first][];
        Arrays.setAll(rows, row -> new double[tile.length(first + row)]);
    }

    @Override
    public double get(int neuron, int stem) {
        return rows[neuron - first][stem];
    }

    @Override
    public double peak() {
        return Arrays.stream(rows)
                .mapToDouble(row -> Vectors.peak(row, row.length))
                .reduce(0, Math::max);
    }

    @Override
    public void read(int neuron, int from, int count, double[] into, int at) {
        System.arraycopy(rows[neuron - first], from, into, at, count);
    }

    @Override
    public void write(int neuron, int from, int count, double[] values, int at) {
        System.arraycopy(values, at, rows[neuron - first], from, count);
    }

    @Override
    public void pass(int from, int to, Pass pass, Stems stems, double[] shares) {
        Pass.Update update = pass.update;
        Arrays.fill(stems.columns, 0, stems.count(), 0);
        for (int i = from; i < to; i++) {
            double[] row = rows[i - first];
            if (update != null) {
                Vectors.add(row, update.y[i], stems.slopes, update.y[i] * update.ratio[i], stems.values);
            }
            Vectors.add(stems.columns, pass.y[i], row);
            shares[i] += pass.y[i] * Vectors.dot(row, stems.products);
        }
        Vectors.multiply(stems.columns, stems.products, stems.count());
    }
}
