package sigmapi.engine.cuda;

import java.util.List;
import java.util.Optional;
import sigmapi.engine.Engine;
import sigmapi.engine.Lesson;
import sigmapi.engine.Provider;
import sigmapi.model.BadInputException;
import sigmapi.model.Network;

/** The CUDA backend. */
public final class CudaProvider implements Provider {
    /** One card. */
    public record Card(String name, String capability, int multiprocessors, long bytes) {}

    public static List<Card> cards() {
        return List.of();
    }

    public static Optional<String> problem() {
        return Optional.of("this build has no CUDA backend");
    }

    public static Optional<String> blasProblem() {
        return problem();
    }

    @Override
    public Engine weightsForm(Network network, Lesson lesson) {
        throw new BadInputException(problem().orElseThrow());
    }

    @Override
    public Engine overlapForm(Network network, Lesson lesson) {
        throw new BadInputException(problem().orElseThrow());
    }
}
