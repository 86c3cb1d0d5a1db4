package sigmapi.model;

/** The weights that a training starts from. */
public enum Start {
    ZERO,
    HEBB,
    /** Weights from the caller, or from another model. */
    GIVEN
}
