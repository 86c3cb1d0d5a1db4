package sigmapi.engine.cuda;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/** How a kernel's arguments and the elements of its tables lie in memory: a word of 8 bytes for every member. */
final class Layout {
    private static final ClassValue<List<Method>> MEMBERS = new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> struct) {
            return Arrays.stream(struct.getRecordComponents())
                    .map(RecordComponent::getAccessor)
                    .toList();
        }
    };

    private Layout() {}

    /** The words of a number, a boolean, a {@link Buffer}'s address or a {@link Struct}. */
    static long[] of(Object value) {
        return ofAll(List.of(value));
    }

    /** The words of an array. */
    static long[] ofAll(List<?> values) {
        LongStream.Builder words = LongStream.builder();
        values.forEach(value -> add(value, words));
        return words.build().toArray();
    }

    /** Cards are little-endian, so a kernel that declares an int finds it at the start of the word. */
    private static void add(Object value, LongStream.Builder words) {
        if (value instanceof Struct struct) {
            MEMBERS.get(struct.getClass()).forEach(member -> add(read(struct, member), words));
        } else if (value instanceof Buffer buffer) {
            words.add(buffer.address());
        } else if (value instanceof Double real) {
            words.add(Double.doubleToRawLongBits(real));
        } else if (value instanceof Boolean flag) {
            words.add(flag ? 1 : 0);
        } else {
            words.add(((Number) value).longValue());
        }
    }

    private static Object read(Struct struct, Method member) {
        try {
            return member.invoke(struct);
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("cannot read " + member, impossible);
        }
    }
}
