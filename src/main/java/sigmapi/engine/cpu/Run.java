package sigmapi.engine.cpu;

import sigmapi.model.Binomials;

/**
 * Steps through consecutive sets of one size in runs that differ only in their lowest member, which rises by one. The
 * other members are the run's <i>tail</i>. Call {@link #next} first.
 */
final class Run {
    /** The members of the run's first set. */
    final int[] members;
    /** The run is the sets from start up to end, counted from the very first. */
    int start;

    int end;
    private final int count;

    Run(int[] first, int count) {
        this.members = first.clone();
        this.count = count;
    }

    boolean next() {
        if (end > start) {
            members[0] += end - start - 1;
            Binomials.advance(members);
        }
        start = end;
        end = members.length == 1 ? count : Math.min(count, start + members[1] - members[0]);
        return start < count;
    }

    /** The lowest member of set s is s plus this. */
    int shift() {
        return members[0] - start;
    }

    double tailProduct(double[] factors) {
        double product = 1;
        for (int k = 1; k < members.length; k++) {
            product *= factors[members[k]];
        }
        return product;
    }

    double tailSum(double[] parts) {
        double sum = 0;
        for (int k = 1; k < members.length; k++) {
            sum += parts[members[k]];
        }
        return sum;
    }
}
