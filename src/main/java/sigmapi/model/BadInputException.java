package sigmapi.model;

/** A request that cannot be met as it stands. The message is one line with the place, the cause and the remedy. */
public class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadInputException(String message) {
        super(message);
    }

    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }
}
