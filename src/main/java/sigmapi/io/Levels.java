package sigmapi.io;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Queue;
import sigmapi.model.BadInputException;
import sigmapi.model.Patterns;

/**
 * Turns rows of numbers into bits, in one pass. Rows of 1 and -1, or of 1 and 0, are packed as they come. Once any other
 * value turns up, rows wait until the level that splits them is known.
 */
final class Levels {
    private static final float BETWEEN_OFF_AND_ON = 0.5f;

    final int neurons;

    private final PatternReader options;
    private final String where;
    private final long[] packed;
    private final Queue<WaitingRow> waiting = new ArrayDeque<>();
    private final UnknownMask mask;
    private final Census census;
    private Patterns.Builder bits;
    private boolean packing = true;

    /** @param where the start of a message, up to the number of a row */
    Levels(PatternReader options, int neurons, String where) {
        this.options = options;
        this.neurons = neurons;
        this.where = where;
        this.packed = new long[Patterns.stride(neurons)];
        this.bits = new Patterns.Builder(neurons);
        this.mask = new UnknownMask(neurons);
        this.census = new Census(neurons, where);
    }

    void add(float[] row, long place) {
        if (options.zero.equals(Optional.of(PatternReader.Zero.UNKNOWN))) {
            for (int j = 0; j < neurons; j++) {
                row[j] = row[j] == 0 ? Float.NaN : row[j];
            }
        }
        float off = census.off();
        int unknown = census.count(row, place);
        requireKnown(row, unknown, place);
        mask.add(row, unknown > 0);
        if (packing && (census.isGrey() || (census.isTernary() && options.zero.isEmpty()))) {
            unpack(off);
        }
        if (packing) {
            pack(row, BETWEEN_OFF_AND_ON);
        } else if (census.isGrey() && options.level(false).isPresent()) {
            float level = (float) options.level(false).getAsDouble();
            packWaiting(level);
            pack(row, level);
        } else {
            waiting.add(WaitingRow.of(row, neurons));
        }
    }

    boolean isGrey() {
        return census.isGrey();
    }

    Census census() {
        return census;
    }

    /** Refuses values that could be read in two ways. */
    void requireOneMeaning() {
        if (census.isGrey() && options.threshold.isEmpty()) {
            census.requireNoSlip();
        } else if (!census.isGrey() && census.isTernary() && options.zero.isEmpty()) {
            throw census.zeroIsAmbiguous();
        }
    }

    /** The patterns, with grey values split at this level. */
    Patterns patterns(OptionalDouble level) {
        packWaiting((float) level.orElse(BETWEEN_OFF_AND_ON));
        return bits.build();
    }

    Optional<Patterns> known() {
        return mask.known();
    }

    private void requireKnown(float[] row, int unknown, long place) {
        if (unknown > 0 && !options.unknowns) {
            int first = 0;
            while (!Float.isNaN(row[first])) {
                first++;
            }
            throw new BadInputException(
                    where + place + ": value " + (first + 1) + " is unknown, which only a probe may be: fill it in");
        }
        if (unknown == neurons) {
            throw new BadInputException(where + place + ": every value of this probe is unknown: give at least one");
        }
    }

    private void unpack(float off) {
        Patterns earlier = bits.build();
        float[] row = new float[neurons];
        for (int p = 0; p < earlier.count(); p++) {
            for (int j = 0; j < neurons; j++) {
                row[j] = earlier.get(p, j) > 0 ? 1 : off;
            }
            waiting.add(WaitingRow.of(row, neurons));
        }
        bits = new Patterns.Builder(neurons);
        packing = false;
    }

    private void packWaiting(float level) {
        float[] scratch = new float[waiting.isEmpty() ? 0 : neurons];
        while (!waiting.isEmpty()) {
            pack(waiting.remove().values(scratch), level);
        }
    }

    private void pack(float[] row, float level) {
        for (int w = 0; w < packed.length; w++) {
            long word = 0;
            for (int j = w << 6; j < Math.min(neurons, (w + 1) << 6); j++) {
                word |= (row[j] >= level ? 1L : 0L) << j;
            }
            packed[w] = word;
        }
        bits.addPacked(packed, 0);
    }

    /** A row that is kept exactly, in a byte a value where that is enough. */
    @FunctionalInterface
    private interface WaitingRow {
        float[] values(float[] scratch);

        static WaitingRow of(float[] row, int neurons) {
            byte[] bytes = new byte[neurons];
            for (int j = 0; j < neurons; j++) {
                bytes[j] = (byte) row[j];
                if ((bytes[j] & 0xFF) != row[j]) {
                    float[] copy = Arrays.copyOf(row, neurons);
                    return scratch -> copy;
                }
            }
            return scratch -> {
                for (int j = 0; j < bytes.length; j++) {
                    scratch[j] = bytes[j] & 0xFF;
                }
                return scratch;
            };
        }
    }
}
