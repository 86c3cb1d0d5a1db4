package sigmapi.engine.cpu;

import java.util.ArrayList;
import java.util.List;

/**
 * Some binary digits of a {@link Panel}'s |C|, as a list of numbers for each neuron. Recall asks for few fields at a
 * time, and the weights stay as they are, so where errors are sparse a visit to each number beats tables for each
 * digit. Immutable.
 */
final class Columns {
    /** A cell has 16 bits: 128 · magnitude + 64 · (whether x is 1) + row. */
    private static final int KEY_BITS = 7;

    private static final int DIGITS = Character.SIZE - KEY_BITS;
    private static final int CELLS_A_WORD = Long.SIZE / Character.SIZE;

    /** Looking up one digit of a neuron takes as long as visiting this many cells. */
    private static final long CELLS_A_TABLE = 14;

    /** The digit that a magnitude of 1 stands for. */
    private final int lowestDigit;
    /** The words of neuron j lie from starts[j] up to starts[j + 1]. Only the cells that fill them up are zero. */
    private final int[] starts;

    private final long[] words;

    private Columns(Panel.Plane ones, List<Panel.Plane> digits) {
        Panel.Plane[] planes = digits.toArray(new Panel.Plane[0]);
        lowestDigit = planes[0].digit;
        long[] rows = rowsWithErrors(digits);
        starts = new int[rows.length + 1];
        for (int j = 0; j < rows.length; j++) {
            starts[j + 1] = starts[j] + (Long.bitCount(rows[j]) + CELLS_A_WORD - 1) / CELLS_A_WORD;
        }
        words = new long[starts[rows.length]];
        for (int j = 0; j < rows.length; j++) {
            int place = 0;
            for (long rest = rows[j]; rest != 0; rest &= rest - 1, place++) {
                long cell = cell(ones, planes, j, Long.numberOfTrailingZeros(rest));
                words[starts[j] + place / CELLS_A_WORD] |= cell << (place * Character.SIZE);
            }
        }
    }

    /** All these digits, which rise, or nothing if tables are quicker. One set holds error sums up to 511. */
    static Columns[] of(Panel.Plane ones, List<Panel.Plane> digits) {
        if (digits.isEmpty()
                || Bits.count(rowsWithErrors(digits)) > CELLS_A_TABLE * digits.size() * ones.byNeuron.length) {
            return new Columns[0];
        }
        List<Columns> all = new ArrayList<>();
        for (int from = 0, to = 0; from < digits.size(); from = to) {
            while (to < digits.size() && digits.get(to).digit < digits.get(from).digit + DIGITS) {
                to++;
            }
            all.add(new Columns(ones, digits.subList(from, to)));
        }
        return all.toArray(new Columns[0]);
    }

    /** Σ |C_j| · factor over the rows. The factors are first for rows whose x is {@code one}, then for the others. */
    long sum(int j, boolean one, long[] factors) {
        long swap = one ? 0x0040_0040_0040_0040L : 0;
        long sum = 0;
        for (int at = starts[j], end = starts[j + 1]; at < end; at++) {
            long word = words[at] ^ swap;
            sum += term(word, factors)
                    + term(word >>> 16, factors)
                    + term(word >>> 32, factors)
                    + term(word >>> 48, factors);
        }
        return sum << lowestDigit;
    }

    private static long[] rowsWithErrors(List<Panel.Plane> digits) {
        long[] rows = new long[digits.get(0).byNeuron.length];
        for (Panel.Plane plane : digits) {
            for (int j = 0; j < rows.length; j++) {
                rows[j] |= plane.byNeuron[j];
            }
        }
        return rows;
    }

    /** The factors are 128, so their length masks the key, and the JIT drops the bounds check. */
    private static long term(long cell, long[] factors) {
        return ((cell & Character.MAX_VALUE) >>> KEY_BITS) * factors[(int) cell & (factors.length - 1)];
    }

    private long cell(Panel.Plane ones, Panel.Plane[] planes, int j, int row) {
        long cell = (ones.byNeuron[j] >>> row & 1) * Panel.ROWS + row;
        for (Panel.Plane plane : planes) {
            cell |= (plane.byNeuron[j] >>> row & 1) << (KEY_BITS + plane.digit - lowestDigit);
        }
        return cell;
    }
}
