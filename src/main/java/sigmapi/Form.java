package sigmapi;

import java.util.List;
import sigmapi.text.Words;

/** How the weights are held. Both forms take the same steps. */
public enum Form {
    /** The one that fits and is faster. */
    AUTO,
    /** Every weight is in memory. It serves any sets and any starting weights. */
    WEIGHTS,
    /** A patterns × neurons matrix stands for all weights. It serves complete sets, from zero or from Hebb. */
    OVERLAPS;

    /** The forms that this one may stand for. */
    List<Form> meanings() {
        return this == AUTO ? List.of(WEIGHTS, OVERLAPS) : List.of(this);
    }

    @Override
    public String toString() {
        return Words.lower(this);
    }
}
