package sigmapi.model;

import java.util.Locale;

/** A network that is too big for the memory at hand. */
public final class NoRoomException extends BadInputException {
    private static final long serialVersionUID = 1;

    /** Reads "{@code what} needs ... of {@code memory}, but ... are free: {@code remedy}". */
    public NoRoomException(String what, double needed, String memory, long free, String remedy) {
        super(what + " needs " + bytes(needed) + " of " + memory + ", but " + bytes((double) free) + " are free: "
                + remedy);
    }

    private static String bytes(double count) {
        return String.format(Locale.ROOT, count < 1e15 ? "%,.0f bytes" : "%.1e bytes", count);
    }
}
