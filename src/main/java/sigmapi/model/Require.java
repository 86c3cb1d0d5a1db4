package sigmapi.model;

import sigmapi.text.Words;

/** Each check gives back its value, or throws a {@link BadInputException} that names it and says what to give. */
public final class Require {
    private Require() {}

    public static double finite(String name, double value) {
        return check(Double.isFinite(value), name, value, "a finite number");
    }

    public static double fromZero(String name, double value) {
        return check(value >= 0 && Double.isFinite(value), name, value, "a finite number from 0 up");
    }

    public static double aboveZero(String name, double value) {
        return check(value > 0 && Double.isFinite(value), name, value, "a finite number above 0");
    }

    public static double share(String name, double value) {
        return check(value >= 0 && value <= 1, name, value, "a share from 0 to 1");
    }

    public static int fromOne(String name, int value) {
        return (int) check(value >= 1, name, value, "1 or more");
    }

    public static int fromOneTo(int most, String name, int value) {
        return (int) check(value >= 1 && value <= most, name, value, "1 to " + most);
    }

    private static double check(boolean valid, String name, double value, String wanted) {
        if (!valid) {
            throw new BadInputException(name + " is " + Words.number(value) + ": give " + wanted);
        }
        return value;
    }
}
