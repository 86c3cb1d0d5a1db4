package sigmapi.verify;

/** Carries the first difference out of the checks. */
final class Mismatch extends RuntimeException {
    private static final long serialVersionUID = 1;

    final transient Difference difference;

    Mismatch(Difference difference) {
        super(difference.toString());
        this.difference = difference;
    }
}
