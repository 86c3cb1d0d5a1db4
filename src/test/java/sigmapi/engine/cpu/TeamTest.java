package sigmapi.engine.cpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sigmapi.engine.Engine;
import sigmapi.engine.Lesson;
import sigmapi.model.CompleteSets;
import sigmapi.model.Network;
import sigmapi.model.Patterns;
import sigmapi.model.Weights;

class TeamTest {
    static Stream<BiFunction<Network, Lesson, Engine>> forms() {
        return Stream.of(new CpuProvider()::weightsForm, new CpuProvider()::overlapForm);
    }

    @ParameterizedTest
    @MethodSource("forms")
    void roundingDoesNotDependOnTheThreads(BiFunction<Network, Lesson, Engine> form) {
        double[][] alone = fieldsAfterLearning(form, 1);

        List<double[][]> atOnce = Stream.of(2, 7)
                .parallel()
                .map(threads -> fieldsAfterLearning(form, threads))
                .toList();

        assertThat(atOnce).containsExactly(alone, alone);
    }

    @Test
    void passesATasksFailureToTheCaller() {
        IllegalStateException failure = new IllegalStateException();

        assertThatThrownBy(() -> Team.ofAllCores().run(100, task -> {
                    if (task == 57) {
                        throw failure;
                    }
                }))
                .isSameAs(failure);
    }

    private static double[][] fieldsAfterLearning(BiFunction<Network, Lesson, Engine> form, int threads) {
        Patterns patterns = Patterns.random(130, 70, 0.7, 1);
        Network network = Twins.network(CompleteSets.ofOrder(130, 2), patterns, 1, Weights.Sums.zero(patterns));
        ForkJoinPool pool = new ForkJoinPool(threads);
        try {
            return pool.submit(() -> {
                        Engine engine = form.apply(network, new Lesson(network, patterns, 1));
                        engine.learn(0, 100);
                        return engine.fields(patterns.slice(0, 3));
                    })
                    .join();
        } finally {
            pool.shutdown();
        }
    }
}
