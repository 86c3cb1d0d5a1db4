package sigmapi.model;

/** A way to learn weights from patterns. */
public enum Rule {
    /** Corrects the weights pattern by pattern until all are stable. */
    PERCEPTRON("perceptron"),
    /** Adds up the products of each pattern, once. */
    HEBB("Hebb"),
    /** Like Hebb's, but takes away what the earlier patterns already contribute to the fields. */
    STORKEY("Storkey"),
    /** Projects onto the span of the patterns. Also known as the pseudo-inverse rule. */
    PROJECTION("projection");

    private final String title;

    Rule(String title) {
        this.title = title;
    }

    /** The name as it stands within a sentence. */
    public String title() {
        return title;
    }

    /** Whether the rule is defined only for all pairs, undilated. */
    public boolean isPairwise() {
        return this == STORKEY || this == PROJECTION;
    }
}
