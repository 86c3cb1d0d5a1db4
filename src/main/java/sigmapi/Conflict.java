package sigmapi;

/** Two patterns, counted from 0, that no weights can serve together. */
public record Conflict(int earlier, int later, Kind kind) {
    /** Why they cannot. */
    public enum Kind {
        /** They differ in one neuron, whose field is then the same for both, under any sets. */
        NEIGHBOURS("differ in only one neuron"),
        /** One is a neuron away from the other's inverse, and a plain network has only even sizes. */
        NEARLY_INVERSE("are one neuron from being inverses, and all set sizes are even"),
        /** One is the other's inverse, and a plain network has only odd sizes. */
        INVERSE("are inverses, and all set sizes are odd"),
        /** Labelled patterns whose inputs are equal, so that only one of them can be classified rightly. */
        OTHER_LABEL("are the same, but their labels differ");

        private final String phrase;

        Kind(String phrase) {
            this.phrase = phrase;
        }
    }

    @Override
    public String toString() {
        return "patterns " + (earlier + 1) + " and " + (later + 1) + " " + kind.phrase;
    }
}
