package sigmapi.cli;

/** The exit statuses. */
final class Exit {
    static final int DONE = 0;
    static final int FAILURE = 1;
    static final int BAD_INPUT = 2;
    static final int NOT_CONVERGED = 3;
    static final int DIFFERENCE = 4;

    private Exit() {}
}
