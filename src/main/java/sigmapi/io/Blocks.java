package sigmapi.io;

/** Follows how other lines part the rows of a table into blocks. */
final class Blocks {
    private long lastLine;
    private int current;
    private int first;
    private boolean uneven;

    void add(long line) {
        if (current > 0 && line != lastLine + 1) {
            uneven |= first != 0 && first != current;
            first = current;
            current = 0;
        }
        current++;
        lastLine = line;
    }

    /** The rows in each block, or 0 unless there are several blocks of one height. */
    int commonHeight() {
        return uneven || current != first ? 0 : first;
    }
}
