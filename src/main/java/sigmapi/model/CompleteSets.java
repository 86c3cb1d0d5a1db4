package sigmapi.model;

import java.math.BigInteger;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** All sets of the given sizes. */
public record CompleteSets(int neurons, List<Integer> sizes) implements Topology {
    /** The largest size of complete sets. */
    public static final int MAX_SIZE = 32;

    public CompleteSets {
        sizes = List.copyOf(new TreeSet<>(sizes));
        if (sizes.isEmpty()) {
            throw new BadInputException("there are no set sizes: give at least one");
        }
        int largest = Math.min(neurons, MAX_SIZE);
        for (int size : sizes) {
            if (size < 1 || size > largest) {
                throw new BadInputException("there are no complete sets of size " + size + " for " + neurons
                        + " neurons: give sizes from 1 to " + largest);
            }
        }
    }

    /** All sets of 1 to order + 1 neurons. */
    public static CompleteSets ofOrder(int neurons, int order) {
        if (order < 0 || order >= MAX_SIZE) {
            throw new BadInputException("the order is " + order + ": give one from 0 to " + (MAX_SIZE - 1));
        }
        int largest = Math.min(neurons, order + 1);
        return new CompleteSets(
                neurons, IntStream.rangeClosed(1, largest).boxed().toList());
    }

    @Override
    public BigInteger exactCount(int size) {
        return Binomials.exact(neurons, size);
    }

    @Override
    public double maxDegree() {
        double degree = 0;
        for (int size : sizes) {
            degree += Binomials.exact(neurons - 1, size - 1).doubleValue();
        }
        return degree;
    }

    /** Each set of m - 1 neurons is R∖j for n - m + 1 neurons j, so elementary symmetric sums of y² suffice. */
    @Override
    public double gain(double[] y) {
        double[] symmetric = new double[maxSize()];
        symmetric[0] = 1;
        for (double value : y) {
            for (int k = symmetric.length - 1; k > 0; k--) {
                symmetric[k] += symmetric[k - 1] * value * value;
            }
        }
        double sum = 0;
        for (int size : sizes) {
            sum += (neurons - size + 1) * symmetric[size - 1];
        }
        return sum / neurons;
    }

    @Override
    public void forEach(long from, long count, Visitor visitor) {
        long index = from;
        long start = 0;
        for (int size : sizes) {
            long sets = Binomials.choose(neurons, size);
            long end = start + Math.min(sets, from + count - start);
            if (index < end) {
                for (int[] members = Binomials.unrank(index - start, size, neurons); index < end; index++) {
                    visitor.visit(index, members);
                    Binomials.advance(members);
                }
            }
            start = end;
        }
    }
}
