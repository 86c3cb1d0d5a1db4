package sigmapi.io;

import java.util.Arrays;
import java.util.Optional;
import sigmapi.model.Patterns;

/** Collects which values are known. It takes no room until one is not. */
final class UnknownMask {
    private final int neurons;
    private final Patterns.Builder known;
    private final long[] words;
    private long wholeRowsOwed;
    private boolean used;

    UnknownMask(int neurons) {
        this.neurons = neurons;
        this.known = new Patterns.Builder(neurons);
        this.words = new long[Patterns.stride(neurons)];
    }

    void add(float[] row, boolean hasUnknown) {
        if (!hasUnknown) {
            wholeRowsOwed++;
            return;
        }
        addWholeRows();
        for (int j = 0; j < neurons; j++) {
            words[j >>> 6] ^= (Float.isNaN(row[j]) ? 1L : 0L) << j;
        }
        known.addPacked(words, 0);
        used = true;
    }

    Optional<Patterns> known() {
        if (!used) {
            return Optional.empty();
        }
        addWholeRows();
        return Optional.of(known.build());
    }

    private void addWholeRows() {
        Arrays.fill(words, -1L);
        for (; wholeRowsOwed > 0; wholeRowsOwed--) {
            known.addPacked(words, 0);
        }
    }
}
