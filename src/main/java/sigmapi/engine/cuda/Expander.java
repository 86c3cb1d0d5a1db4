package sigmapi.engine.cuda;

import java.util.stream.IntStream;
import sigmapi.model.Heap;
import sigmapi.model.Patterns;
import sigmapi.model.Weights;

/** Works out sums over patterns as explicit weights, with expand.cu. */
final class Expander {
    private final Gpu gpu;
    private final boolean plain;
    private final Struct.Planes planes;
    private final Buffer peak;

    Expander(Arena scratch, Weights.Sums sums, boolean plain) {
        this.gpu = scratch.gpu();
        this.plain = plain;
        int planeCount = 1
                + Long.SIZE
                - Long.numberOfLeadingZeros((long) sums.errorSums().peak());
        planes = new Struct.Planes(
                scratch.copyOf(planes(sums, planeCount)),
                planeCount,
                sums.basis().count(),
                sums.hebbCount());
        peak = scratch.allocate(Double.BYTES);
    }

    /** Fills the weights, and returns their true peak, which may be more than their width holds. */
    double fill(DeviceNet net) {
        Rows rows = net.weights().rows();
        Kernel expand = gpu.kernel("expand", "expand" + net.layout());
        peak.zero();
        for (Rows.Slab slab : rows.slabs()) {
            long longestRow =
                    Math.max(rows.length(slab.group(), slab.begin()), rows.length(slab.group(), slab.end() - 1));
            int gridRows = Math.min(Kernel.MAX_GRID_Y, slab.end() - slab.begin());
            expand.loop(
                    longestRow, gridRows, net.struct(0), planes, plain, slab.group(), slab.begin(), slab.end(), peak);
        }
        return peak.readDoubles(1)[0];
    }

    /** The words of the Planes struct. */
    private static long[] planes(Weights.Sums sums, int planeCount) {
        Patterns basis = sums.basis();
        int neurons = basis.neurons();
        int words = Patterns.stride(basis.count());
        Heap.require("working out the weights", (double) words * planeCount * neurons * Long.BYTES);
        long[] planes = new long[Math.toIntExact((long) words * planeCount * neurons)];
        IntStream.range(0, words).parallel().forEach(word -> {
            double[] errorSums = new double[neurons];
            for (int s = word * Long.SIZE; s < Math.min(basis.count(), (word + 1L) * Long.SIZE); s++) {
                sums.errorSums().read((long) s * neurons, neurons, errorSums);
                for (int j = 0; j < neurons; j++) {
                    long bits = (long) Math.abs(errorSums[j]) << 1 | (basis.get(s, j) < 0 ? 1 : 0);
                    for (int plane = 0; plane < planeCount; plane++) {
                        planes[(word * planeCount + plane) * neurons + j] |= (bits >>> plane & 1) << s;
                    }
                }
            }
        });
        return planes;
    }
}
