package sigmapi.study;

import java.util.List;
import sigmapi.model.BadInputException;

/** Checks the values along one side of a grid, and drops repeats. */
final class Axis {
    private Axis() {}

    static <T> List<T> of(String name, List<T> values) {
        if (values.isEmpty()) {
            throw new BadInputException("the grid is empty, as it has no " + name + ": give at least one");
        }
        return values.stream().distinct().toList();
    }

    /** Rising, and from 0 to {@code most}. */
    static List<Double> fromZero(String name, List<Double> values, double most) {
        for (double value : values) {
            if (!(value >= 0 && value <= most)) {
                throw new BadInputException("the " + name + " is " + value + ": give "
                        + (most == 1 ? "a share from 0 to 1" : "a finite number from 0 up"));
            }
        }
        return of(name, values.stream().map(Math::abs).sorted().toList());
    }
}
