package sigmapi.verify;

import java.util.List;
import java.util.Optional;
import sigmapi.Backend;
import sigmapi.Form;
import sigmapi.Training;

/**
 * What a {@link Verifier} found.
 *
 * @param device the card's name, or the processor's cores
 * @param checks one for each form that was checked, and at least one
 * @param notes why CUDA or a form was left out, a line each
 */
public record Verdict(Backend backend, String device, List<Check> checks, List<String> notes) {
    /**
     * One form, held against the equations.
     *
     * @param outcome why its training ended: {@link Training.Outcome#CANCELLED} if the time was up
     * @param timing the backend's, absent on the emulator
     * @param reference the reference's, present if it ran and agreed
     */
    public record Check(
            Form form,
            Training.Outcome outcome,
            long steps,
            Coverage coverage,
            Optional<Timing> timing,
            Optional<Timing> reference,
            Optional<Difference> difference) {}

    public Verdict {
        checks = List.copyOf(checks);
        notes = List.copyOf(notes);
    }

    /** Whether no check found a difference. */
    public boolean agrees() {
        return checks.stream().allMatch(check -> check.difference().isEmpty());
    }
}
