package sigmapi.engine.cuda;

import java.util.Arrays;
import java.util.List;

/** A kernel's argument, or an element of an array on the device. Every member takes 8 bytes. */
final class Struct {
    private final long[] words;

    private Struct(long[] words) {
        this.words = words;
    }

    /** Takes numbers, booleans, buffers (for their addresses) and structs, in the order that the kernel declares. */
    static Struct of(Object... members) {
        int length = 0;
        for (Object member : members) {
            length += member instanceof Struct struct ? struct.words.length : 1;
        }
        long[] words = new long[length];
        int at = 0;
        for (Object member : members) {
            if (member instanceof Struct struct) {
                System.arraycopy(struct.words, 0, words, at, struct.words.length);
                at += struct.words.length;
            } else {
                words[at++] = word(member);
            }
        }
        return new Struct(words);
    }

    /** The words of an array of structs. */
    static long[] array(List<Struct> elements) {
        return of(elements.toArray()).words;
    }

    long[] words() {
        return Arrays.copyOf(words, words.length);
    }

    /** Cards are little-endian, so a kernel that declares an int finds it at the start of the word. */
    private static long word(Object member) {
        if (member instanceof Buffer buffer) {
            return buffer.address();
        }
        if (member instanceof Double real) {
            return Double.doubleToRawLongBits(real);
        }
        if (member instanceof Boolean flag) {
            return flag ? 1 : 0;
        }
        return ((Number) member).longValue();
    }
}
