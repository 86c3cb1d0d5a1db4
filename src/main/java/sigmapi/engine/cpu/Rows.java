package sigmapi.engine.cpu;

/**
 * The rows of a {@link Tile} in one width, by their neuron. Each row is an array of its own, because the JIT vectorises
 * only loops whose arrays share one index.
 */
sealed interface Rows permits PackedRows, RealRows {
    double get(int neuron, int stem);

    /** The largest magnitude of a weight. */
    double peak();

    /** Copies {@code count} weights of a row, from the stem {@code from} on, to {@code into} at {@code at}. */
    void read(int neuron, int from, int count, double[] into, int at);

    /** The reverse of {@link #read}, for weights that are still zero. */
    void write(int neuron, int from, int count, double[] values, int at);

    /**
     * Updates some rows, adds each row's terms to its neuron's share, and leaves the sum of each column's terms in
     * {@link Stems#columns}.
     */
    void pass(int from, int to, Pass pass, Stems stems, double[] shares);

    /** Adds y times a row's weights at the first few chosen stems to their columns, and returns Σ weight · product. */
    default double gather(int neuron, double y, int[] chosen, int count, Stems stems) {
        double sum = 0;
        for (int k = 0; k < count; k++) {
            double weight = get(neuron, chosen[k]);
            stems.columns[chosen[k]] += weight * y;
            sum += weight * stems.products[chosen[k]];
        }
        return sum;
    }
}
