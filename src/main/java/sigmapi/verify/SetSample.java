package sigmapi.verify;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.LongStream;
import sigmapi.model.Numbers;
import sigmapi.model.Topology;

/** Some sets, in order: of each size the first, the last and a share drawn at random. */
final class SetSample {
    private static final int SETS = 3000;

    private final long[] indices;
    private final List<int[]> sets;

    SetSample(Topology topology, SplittableRandom random) {
        LongStream.Builder drawn = LongStream.builder();
        long start = 0;
        for (int size : topology.sizes()) {
            long count = Math.min(topology.count(size), Long.MAX_VALUE - start);
            if (count > 0) {
                drawn.add(start).add(start + count - 1);
                random.longs(SETS / topology.sizes().size(), start, start + count)
                        .forEach(drawn);
            }
            start += count;
        }
        indices = drawn.build().sorted().distinct().toArray();
        sets = Arrays.stream(indices).mapToObj(r -> members(topology, r)).toList();
    }

    static int[] members(Topology topology, long index) {
        List<int[]> found = new ArrayList<>();
        topology.forEach(index, 1, (r, set) -> found.add(set.clone()));
        return found.get(0);
    }

    int count() {
        return indices.length;
    }

    long index(int place) {
        return indices[place];
    }

    double[] map(ToDoubleFunction<int[]> value) {
        return sets.stream().mapToDouble(value).toArray();
    }

    /** The weights of these sets, out of all weights. */
    double[] pick(Numbers weights) {
        double[] one = new double[1];
        return Arrays.stream(indices)
                .mapToDouble(index -> {
                    weights.read(index, 1, one);
                    return one[0];
                })
                .toArray();
    }
}
