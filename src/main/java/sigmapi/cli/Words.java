package sigmapi.cli;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.stream.Collectors;
import sigmapi.model.CompleteSets;
import sigmapi.model.LabelCodes;
import sigmapi.model.Topology;

/** Numbers and names for people to read, the same in every locale. */
final class Words {
    private Words() {}

    /** As in "1 pattern" and "2,000 patterns". */
    static String count(long count, String noun) {
        return grouped(count) + " " + noun + (count == 1 ? "" : "s");
    }

    static String grouped(long number) {
        return grouped(BigInteger.valueOf(number));
    }

    /** Formatter would load locale data, which takes longer than a small job. */
    static String grouped(BigInteger number) {
        StringBuilder digits = new StringBuilder(number.toString());
        for (int at = digits.length() - 3; at > (number.signum() < 0 ? 1 : 0); at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    static String number(double number) {
        boolean usual = number == 0 || (Math.abs(number) >= 1e-4 && Math.abs(number) < 1e16);
        return usual ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString() : Double.toString(number);
    }

    /** Rounded down to a tenth of a percent, so that only all is 100%. */
    static String percent(double share) {
        return number(BigDecimal.valueOf(share)
                        .movePointRight(2)
                        .setScale(1, RoundingMode.DOWN)
                        .doubleValue()) + "%";
    }

    /** Three digits and a unit, as in "12.5 us". */
    static String time(double seconds) {
        String[] units = {"s", "ms", "us", "ns"};
        int unit = 0;
        double value = seconds;
        for (; value < 1 && unit + 1 < units.length; unit++) {
            value *= 1000;
        }
        return number(new BigDecimal(value).round(new MathContext(3)).doubleValue()) + " " + units[unit];
    }

    static String lower(Enum<?> name) {
        return name.name().toLowerCase(Locale.ROOT);
    }

    /** As in "10 labels on 16 output neurons". */
    static String labels(LabelCodes labels) {
        return count(labels.names().size(), "label") + " on " + count(labels.outputs(), "output neuron");
    }

    /** As in "2,600 sets (all of sizes 1, 2, 3)". */
    static String sets(Topology sets) {
        String sizes = sets.sizes().stream().map(String::valueOf).collect(Collectors.joining(", "));
        return grouped(sets.exactCount())
                + (sets instanceof CompleteSets ? " sets (all of size" : " sets (listed, of size")
                + (sets.sizes().size() == 1 ? " " : "s ") + sizes + ")";
    }
}
