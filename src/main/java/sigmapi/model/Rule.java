package sigmapi.model;

/** A way to learn weights from patterns. */
public enum Rule {
    /** Corrects the weights pattern by pattern until all are stable. */
    PERCEPTRON,
    /** Adds up the products of each pattern, once. */
    HEBB
}
