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

    /** Takes numbers from 0 up. The absolute value makes -0 a repeat of 0. */
    static List<Double> rising(String name, List<Double> values) {
        return of(name, values.stream().map(Math::abs).sorted().toList());
    }
}
