package sigmapi;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import sigmapi.model.Model;

/**
 * A finished training. Closing it closes its memory.
 *
 * @param limit what ran out, present when the outcome is {@link Outcome#OUT_OF_ROOM}
 * @param stable how many of the model's patterns are stable
 * @param dropped the conflicts whose later pattern was left out, counted among the patterns given
 */
public record Training(
        Memory memory, Outcome outcome, Optional<String> limit, int stable, List<Conflict> dropped, Duration time)
        implements AutoCloseable {

    /** Why a training ended. Its model is whole and can be saved in every case. */
    public enum Outcome {
        /** The rule came to its own end. For the perceptron rule every pattern is then stable. */
        CONVERGED,
        EPOCH_LIMIT,
        CANCELLED,
        /** The weights outgrew the memory, or the range in which they are exact. */
        OUT_OF_ROOM
    }

    public Training {
        dropped = List.copyOf(dropped);
    }

    /** The model, valid until this training is closed. */
    public Model model() {
        return memory.model();
    }

    public boolean converged() {
        return outcome == Outcome.CONVERGED;
    }

    /** The learning steps taken, clean ones included. */
    public long steps() {
        return model().provenance().steps();
    }

    /** The passes over the patterns that were begun. */
    public long epochs() {
        int patterns = model().patterns().count();
        return (steps() + patterns - 1) / patterns;
    }

    @Override
    public void close() {
        memory.close();
    }
}
