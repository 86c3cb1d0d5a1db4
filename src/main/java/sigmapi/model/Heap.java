package sigmapi.model;

/** Asks the Java heap for room before a large allocation, so that a refusal comes at once and names the bytes. */
public final class Heap {
    private static final double USABLE = 0.9;
    private static final double SPARE = 0.125;

    private Heap() {}

    /** Throws a {@link NoRoomException} that names {@code what} unless that many more bytes fit. */
    public static void require(String what, double bytes) {
        if (bytes > free() && bytes < Runtime.getRuntime().maxMemory()) {
            System.gc(); // garbage counts as used until it is collected
        }
        long free = free();
        if (bytes > free) {
            throw new NoRoomException(
                    what, bytes, "Java heap", free, "use a smaller network, or raise the heap with Java's -Xmx");
        }
    }

    /** Whether a copy that only saves time may take this many bytes. */
    public static boolean canSpare(double bytes) {
        return bytes < SPARE * free();
    }

    private static long free() {
        Runtime runtime = Runtime.getRuntime();
        return (long) ((runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory()) * USABLE);
    }
}
