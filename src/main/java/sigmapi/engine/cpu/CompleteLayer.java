package sigmapi.engine.cpu;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import sigmapi.model.Binomials;
import sigmapi.model.Heap;
import sigmapi.model.Width;

/** All sets of one size from 2 up, in {@link Tile}s. */
final class CompleteLayer implements Layer {
    /** Enough rows to repay the work on the stems, and far too few for a column to overflow its slot. */
    private static final int ROWS_A_CHORE = 512;
    /** An array's header and padding, and the reference to it. */
    private static final int BYTES_A_ROW = 32;

    /** The flips of this many probes repay making a {@link PairMatrix}. */
    private static final int PROBES_FOR_A_MATRIX = 128;

    private static final double NANOS_A_WEIGHT = 0.1;
    private static final double NANOS_A_STEM = 4;
    private static final double NANOS_A_ROW = 30;

    private final int neurons;
    private final int size;
    /** The index of each row's first weight, and then the number of weights. */
    private final long[] rowStarts;

    private final long stems;
    private final List<Tile> tiles;
    private Width width;

    CompleteLayer(int neurons, int size, Width width) {
        this.neurons = neurons;
        this.size = size;
        this.width = width;
        long[] wholeRows = new long[neurons];
        rowStarts = new long[neurons + 1];
        for (int i = 0; i < neurons; i++) {
            wholeRows[i] = Binomials.choose(i, size - 1);
            rowStarts[i + 1] = rowStarts[i] + wholeRows[i];
        }
        stems = wholeRows[neurons - 1];
        tiles = IntStream.range(0, Math.toIntExact((stems + Tile.STEMS - 1) / Tile.STEMS))
                .parallel()
                .mapToObj(tile -> new Tile(size, (long) tile * Tile.STEMS, wholeRows, width))
                .toList();
    }

    static double bytes(int neurons, int size, Width width) {
        double count = Binomials.exact(neurons, size).doubleValue();
        return count * width.bytes() + (count / Tile.STEMS + neurons) * BYTES_A_ROW;
    }

    @Override
    public long count() {
        return rowStarts[neurons];
    }

    @Override
    public List<Pass.Chore> chores() {
        List<Pass.Chore> chores = new ArrayList<>();
        for (Tile tile : tiles) {
            for (int to = neurons; to > tile.firstRow(); to -= ROWS_A_CHORE) {
                chores.add(tile.chore(Math.max(tile.firstRow(), to - ROWS_A_CHORE), to));
            }
        }
        return chores;
    }

    @Override
    public double nanos() {
        return NANOS_A_WEIGHT * count() + NANOS_A_STEM * stems + NANOS_A_ROW * neurons;
    }

    @Override
    public Coupling coupling() {
        return new Coupling() {
            @Override
            public void spread(int j, double change, double[] y, double[] fields) {
                double[] shares = new double[neurons];
                tiles.forEach(tile -> tile.shareSetsOf(j, y, shares));
                shares[j] = 0;
                for (int k = 0; k < neurons; k++) {
                    fields[k] += change * shares[k] / y[k];
                }
            }

            @Override
            public Coupling forBatch(int probes) {
                boolean pays = size == 2
                        && width == Width.INT16
                        && probes >= PROBES_FOR_A_MATRIX
                        && Heap.canSpare(PairMatrix.bytes(neurons));
                return pays ? new PairMatrix(neurons, CompleteLayer.this) : this;
            }
        };
    }

    @Override
    public double peak() {
        return tiles.parallelStream().mapToDouble(tile -> tile.rows().peak()).reduce(0, Math::max);
    }

    @Override
    public void read(long from, int count, double[] into, int at) {
        copy(from, count, into, at, Rows::read);
    }

    @Override
    public void write(long from, int count, double[] values, int at) {
        copy(from, count, values, at, Rows::write);
    }

    @Override
    public void widen(Width width) {
        this.width = width;
        tiles.forEach(tile -> tile.widen(width)); // one by one, so that the old and the new never both exist in full
    }

    private void copy(long from, int count, double[] values, int at, Copy copy) {
        int found = Arrays.binarySearch(rowStarts, from);
        int row = found >= 0 ? found : -found - 2;
        for (int done = 0; done < count; ) {
            while (rowStarts[row + 1] <= from + done) {
                row++;
            }
            long stem = from + done - rowStarts[row];
            Tile tile = tiles.get((int) (stem / Tile.STEMS));
            int start = (int) (stem % Tile.STEMS);
            int length = Math.min(count - done, tile.length(row) - start);
            copy.run(tile.rows(), row, start, length, values, at + done);
            done += length;
        }
    }

    @FunctionalInterface
    private interface Copy {
        void run(Rows rows, int neuron, int from, int count, double[] values, int at);
    }
}
