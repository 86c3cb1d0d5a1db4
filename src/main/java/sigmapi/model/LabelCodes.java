package sigmapi.model;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/**
 * The labels of a network that classifies. Its last neurons are outputs, and carry a code for each label.
 *
 * @param names the labels, all different
 * @param codes the outputs for each label, in the same order
 */
public record LabelCodes(List<String> names, Patterns codes) {
    /** The most labels. Classifying takes an energy for each. */
    public static final int MAX_LABELS = 4096;

    /** This makes the outputs a fifth of the network. */
    private static final int INPUTS_AN_OUTPUT = 4;

    public LabelCodes {
        names = List.copyOf(names);
        if (names.size() < 2
                || names.size() != codes.count()
                || Set.copyOf(names).size() != names.size()) {
            throw new BadInputException(codes.count() + " codes do not fit " + names.size()
                    + " labels: give one for each of two or more different labels");
        }
    }

    /** Well-separated codes for the labels that occur. Whole numbers come first and by size, and then other names. */
    public static LabelCodes of(Collection<String> labels, int inputs) {
        List<String> names = labels.stream()
                .distinct()
                .sorted(Comparator.comparingLong(LabelCodes::rank).thenComparing(Comparator.naturalOrder()))
                .toList();
        if (names.size() < 2 || names.size() > MAX_LABELS) {
            throw new BadInputException("the patterns have " + names.size()
                    + (names.size() == 1 ? " label" : " different labels") + ", but classifying takes 2 to "
                    + MAX_LABELS + ": check which column or file holds them");
        }
        return new LabelCodes(names, ParityCodes.of(names.size(), inputs / INPUTS_AN_OUTPUT));
    }

    /** The number of output neurons. */
    public int outputs() {
        return codes.neurons();
    }

    private static long rank(String name) {
        return name.matches("-?\\d{1,18}") ? Long.parseLong(name) : Long.MAX_VALUE;
    }
}
