package sigmapi.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Locale;

/** Numbers and names for people to read, the same in every locale. */
public final class Words {
    private Words() {}

    /** As in "1 pattern" and "2,000 patterns". */
    public static String count(long count, String noun) {
        return grouped(count) + " " + noun + (count == 1 ? "" : "s");
    }

    public static String grouped(long number) {
        return grouped(BigInteger.valueOf(number));
    }

    /** Formatter would load locale data, which takes longer than a small job. */
    public static String grouped(BigInteger number) {
        StringBuilder digits = new StringBuilder(number.toString());
        for (int at = digits.length() - 3; at > (number.signum() < 0 ? 1 : 0); at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    /** All digits that the number needs, with an exponent only if it is tiny or huge. */
    public static String number(double number) {
        boolean usual = number == 0 || (Math.abs(number) >= 1e-6 && Math.abs(number) < 1e16);
        return usual ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString() : Double.toString(number);
    }

    /** Rounded to this many significant digits. */
    public static String number(double number, int significant) {
        return number(
                BigDecimal.valueOf(number).round(new MathContext(significant)).doubleValue());
    }

    /** A share as in "12.5%". */
    public static String percent(double share) {
        return number(BigDecimal.valueOf(share).movePointRight(2).doubleValue()) + "%";
    }

    /** The same, rounded down to a tenth of a percent, so that only all is 100%. */
    public static String percentDown(double share) {
        return percent(BigDecimal.valueOf(share).setScale(3, RoundingMode.DOWN).doubleValue());
    }

    /** Three digits and a unit, as in "12.5 us". */
    public static String time(double seconds) {
        String[] units = {"s", "ms", "us", "ns"};
        int unit = 0;
        double value = seconds;
        for (; value < 1 && unit + 1 < units.length; unit++) {
            value *= 1000;
        }
        return number(value, 3) + " " + units[unit];
    }

    public static String lower(Enum<?> name) {
        return name.name().toLowerCase(Locale.ROOT);
    }

    public static double seconds(Duration time) {
        return time.toNanos() / 1e9;
    }
}
