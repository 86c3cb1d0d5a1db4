package sigmapi.model;

/** A failure of the card or its driver in mid-run. What was on the device can no longer be trusted. */
public final class DeviceException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public DeviceException(String message) {
        super(message);
    }
}
