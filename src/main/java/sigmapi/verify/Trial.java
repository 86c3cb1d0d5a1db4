package sigmapi.verify;

import java.util.function.Supplier;
import java.util.stream.IntStream;
import sigmapi.engine.Engine;
import sigmapi.engine.Lesson;
import sigmapi.model.Network;

/**
 * What is on trial.
 *
 * @param network the network before the first step
 * @param backend opens a fresh engine on it each time
 * @param terms about how many products each of the slow checks may work out
 */
record Trial(Network network, Lesson lesson, Supplier<Engine> backend, double terms, long seed) {
    /** The products that the reference works out for one step. */
    double termsOfAStep() {
        return network.topology().sizes().stream()
                .mapToDouble(size -> network.topology().exactCount(size).doubleValue() * size * size)
                .sum();
    }

    int[] allNeurons() {
        return IntStream.range(0, network.neurons()).toArray();
    }
}
