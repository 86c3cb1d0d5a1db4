package sigmapi.io;

import sigmapi.model.BadInputException;

/** What kinds of value a file holds, and where each first turns up. A grey value is any but 1, 0 and -1. */
final class Census {
    private final int neurons;
    private final String where;
    private long ones;
    private long greys;
    private long firstZeroPlace;
    private long firstMinusPlace;
    private String firstGrey = "";
    private boolean greyInside;
    private boolean greyFirst;
    private boolean greyLast;
    private float least = Float.POSITIVE_INFINITY;
    private float most = Float.NEGATIVE_INFINITY;

    Census(int neurons, String where) {
        this.neurons = neurons;
        this.where = where;
    }

    /** Counts a row, and returns how many of its values are unknown. */
    int count(float[] row, long place) {
        int on = 0;
        int zero = 0;
        int minus = 0;
        for (int j = 0; j < neurons; j++) {
            // Compared as bits, without branches: random values would defeat their prediction.
            int bits = Float.floatToRawIntBits(row[j]);
            on += isZero(bits ^ 0x3F80_0000);
            minus += isZero(bits ^ 0xBF80_0000);
            zero += isZero(bits << 1);
        }
        ones += on + minus;
        most = on > 0 ? Math.max(most, 1) : most;
        firstZeroPlace = zero > 0 && firstZeroPlace == 0 ? place : firstZeroPlace;
        firstMinusPlace = minus > 0 && firstMinusPlace == 0 ? place : firstMinusPlace;
        int others = neurons - on - zero - minus;
        int unknown = others > 0 ? survey(row) : 0;
        if (others > unknown) {
            noteGreys(row, others - unknown, place);
        }
        return unknown;
    }

    boolean isGrey() {
        return greys > 0;
    }

    boolean isTernary() {
        return firstZeroPlace > 0 && firstMinusPlace > 0;
    }

    /** The value that has stood for off so far. */
    float off() {
        return firstMinusPlace > 0 ? -1 : 0;
    }

    float least() {
        return firstZeroPlace > 0 || firstMinusPlace > 0 ? Math.min(least, off()) : least;
    }

    float most() {
        return firstZeroPlace > 0 ? Math.max(most, 0) : most;
    }

    /** Refuses a few grey values among binary ones: they are labels or slips, and would drag the threshold away. */
    void requireNoSlip() {
        if (!greyInside && greyFirst != greyLast && neurons > 2) {
            String column = greyFirst ? "first" : "last";
            throw new BadInputException(firstGrey + ", and only the " + column + " column has such values:"
                    + " give --labels " + column + " if it holds labels, or --threshold if they are grey levels");
        }
        if (ones >= greys) {
            throw new BadInputException(firstGrey + " among values that are mostly 1, 0 or -1:"
                    + " correct it, or give --threshold if they are grey levels");
        }
    }

    BadInputException zeroIsAmbiguous() {
        String unit = where.substring(where.lastIndexOf(", ") + 2);
        return new BadInputException(where + Math.max(firstMinusPlace, firstZeroPlace) + ": the table has both -1 ("
                + unit + firstMinusPlace + ") and 0 (" + unit + firstZeroPlace
                + "), so 0 could mean off or unknown: give --zero off or --zero unknown");
    }

    /** Widens the range, and counts the unknown values. */
    private int survey(float[] row) {
        int unknown = 0;
        for (int j = 0; j < neurons; j++) {
            float value = row[j];
            if (value < least) {
                least = value;
            }
            if (value > most) {
                most = value;
            }
            if (Float.isNaN(value)) {
                unknown++;
            }
        }
        return unknown;
    }

    private void noteGreys(float[] row, int count, long place) {
        for (int j = neurons - 1; greys == 0 && j >= 0; j--) {
            if (isGrey(row[j])) {
                firstGrey = where + place + ": value " + (j + 1) + " is " + Spelling.plain(row[j]);
            }
        }
        greys += count;
        int first = isGrey(row[0]) ? 1 : 0;
        int last = isGrey(row[neurons - 1]) ? 1 : 0;
        greyFirst |= first > 0;
        greyLast |= last > 0;
        greyInside |= count > first + last;
    }

    private static boolean isGrey(float value) {
        return value != 0 && Math.abs(value) != 1 && !Float.isNaN(value);
    }

    private static int isZero(int bits) {
        return ((bits | -bits) >>> 31) ^ 1;
    }
}
