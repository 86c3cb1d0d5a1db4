package sigmapi.engine.cpu;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sigmapi.model.Patterns;

/** Up to 64 summands, its rows, laid out so that one word holds a bit of each. Immutable. */
final class Panel {
    static final int ROWS = Long.SIZE;

    /** A bit for each row and neuron, readable both ways. */
    static final class Plane {
        /** The binary digit of |C| that it holds. */
        final int digit;
        /** Word w of a row is at 64 w + row. */
        final long[] byRow;
        /** For each neuron, the rows whose bit is set. */
        final long[] byNeuron;
        /** The set bits, each as 128 · neuron + 64 · (whether x is 1) + row. Empty if there are too many to list. */
        final int[] cells;

        private Plane(int digit, long[] byRow, int[] cells) {
            this.digit = digit;
            this.byRow = byRow;
            this.byNeuron = Bits.transposed(byRow);
            this.cells = cells;
        }
    }

    final Summand[] rows;
    /** A bit for each row. */
    final long allRows;
    /** Where x is 1. */
    final Plane ones;
    /** The digits of |C| that occur. */
    final Plane[] digits;

    private volatile Columns @Nullable [] columns;

    /** Lists the cells of the digits that have at most this share of their bits set. */
    private Panel(Patterns basis, Summand[] rows, double listedShare) {
        this.rows = rows;
        allRows = -1L >>> -rows.length;
        long[] x = new long[basis.stride() * ROWS];
        int depth = 0;
        for (int row = 0; row < rows.length; row++) {
            depth = Math.max(depth, rows[row].depth());
            for (int w = 0; w < basis.stride(); w++) {
                x[w * ROWS + row] = basis.word(rows[row].pattern, w);
            }
        }
        ones = new Plane(0, x, new int[0]);
        List<Plane> planes = new ArrayList<>();
        for (int digit = 0; digit < depth; digit++) {
            long[] bits = digit(digit);
            int count = Bits.count(bits);
            if (count > 0) {
                boolean listed = count <= listedShare * bits.length * Long.SIZE;
                planes.add(new Plane(digit, bits, listed ? cells(bits, count) : new int[0]));
            }
        }
        digits = planes.toArray(new Plane[0]);
    }

    /** Panels for the summands that add something. */
    static List<Panel> of(Patterns basis, List<Summand> summands, double listedShare, Team team) {
        Summand[] live = new Summand[summands.size()];
        int count = 0;
        for (Summand summand : summands) {
            if (!summand.isZero()) {
                live[count++] = summand;
            }
        }
        int end = count;
        Panel[] panels = new Panel[(count + ROWS - 1) / ROWS];
        team.run(panels.length, p -> {
            panels[p] =
                    new Panel(basis, Arrays.copyOfRange(live, p * ROWS, Math.min(end, (p + 1) * ROWS)), listedShare);
        });
        return List.of(panels);
    }

    /** The digits again, if they are sparse. They are made when first needed. Threads that race make equal ones. */
    Columns[] columns() {
        Columns[] made = columns;
        if (made == null) {
            made = Columns.of(ones, List.of(digits));
            columns = made;
        }
        return made;
    }

    private long[] digit(int digit) {
        long[] bits = new long[ones.byRow.length];
        for (int at = 0; at < bits.length; at += ROWS) {
            for (int row = 0; row < rows.length; row++) {
                bits[at + row] = rows[row].word(digit, at / ROWS);
            }
        }
        return bits;
    }

    /** Goes along diagonals, so that sums by row and sums by neuron both seldom wait for the cell before. */
    private int[] cells(long[] byRow, int count) {
        long[] sheared = new long[byRow.length];
        for (int at = 0; at < byRow.length; at++) {
            // A rotation to the right. JDK 21 and 25 vectorise Long.rotateRight by a loop's index wrongly.
            sheared[at] = (byRow[at] >>> at) ^ (byRow[at] << 1 << ~at);
        }
        long[] diagonals = Bits.transposed(sheared);
        int[] cells = new int[count];
        int found = 0;
        for (int at = 0; at < diagonals.length; at++) {
            for (long rest = diagonals[at]; rest != 0; rest &= rest - 1) {
                int row = Long.numberOfTrailingZeros(rest);
                int neuron = (at & -ROWS) + ((at + row) & (ROWS - 1));
                cells[found++] = (2 * neuron + (int) (ones.byNeuron[neuron] >>> row & 1)) * ROWS + row;
            }
        }
        return cells;
    }
}
