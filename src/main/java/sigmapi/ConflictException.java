package sigmapi;

import java.util.List;
import java.util.stream.Collectors;
import sigmapi.model.BadInputException;

/** The perceptron rule could never end, because some patterns cannot be stored together. */
public final class ConflictException extends BadInputException {
    private static final long serialVersionUID = 1;
    private static final int NAMED = 10;

    private final transient List<Conflict> conflicts;

    ConflictException(List<Conflict> conflicts) {
        super("some patterns cannot be stored together ("
                + conflicts.stream().limit(NAMED).map(Conflict::toString).collect(Collectors.joining("; "))
                + (conflicts.size() > NAMED ? "; and " + (conflicts.size() - NAMED) + " more pairs" : "")
                + "): remove one of each pair, or drop the later ones with --drop-conflicts");
        this.conflicts = List.copyOf(conflicts);
    }

    /** All of them, where the message names only the first few. */
    public List<Conflict> conflicts() {
        return conflicts;
    }
}
