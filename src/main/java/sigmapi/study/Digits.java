package sigmapi.study;

import java.math.BigDecimal;
import java.math.MathContext;

/** Numbers in labels and tables, the same in every locale. */
public final class Digits {
    private Digits() {}

    /** All digits that the number needs. */
    public static String of(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    /** Rounded to this many significant digits. */
    public static String of(double number, int significant) {
        return of(BigDecimal.valueOf(number).round(new MathContext(significant)).doubleValue());
    }

    /** A share as in "12.5%". */
    public static String percent(double share) {
        return of(BigDecimal.valueOf(share).movePointRight(2).doubleValue()) + "%";
    }
}
