package sigmapi.engine.cuda;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The records that Java sends have the members that the kernels declare. */
class StructTest {
    private record Member(String kind, String name) {}

    static Stream<Class<?>> structs() {
        return Stream.of(Struct.class.getPermittedSubclasses());
    }

    @ParameterizedTest
    @MethodSource("structs")
    void hasTheMembersOfTheKernelsStruct(Class<?> struct) throws IOException {
        List<Member> inJava = Arrays.stream(struct.getRecordComponents())
                .map(member -> new Member(kind(member.getType()), member.getName()))
                .toList();
        assertThat(inJava).isEqualTo(declared(struct.getSimpleName()));
    }

    @Test
    void everyMemberTakesAWordInOrder() {
        Buffer words = new Buffer(Buffer.NONE.pointer(), 4096, 8);
        Struct.Course course = new Struct.Course(
                true, 1, 0.5, -2, 3, -4, 5, 6, 7, Buffer.NONE, new Struct.Patterns(words, 8, 1L << 40));
        long[] reals = {0x3FF0L << 48, 0x3FE0L << 48, 0xC000L << 48};
        assertThat(Layout.of(course))
                .containsExactly(1, reals[0], reals[1], reals[2], 3, -4, 5, 6, 7, 0, 4096, 8, 1L << 40);
    }

    private static String kind(Class<?> type) {
        if (type.isPrimitive()) {
            return type == double.class ? "double" : "int64_t";
        }
        return type == Buffer.class ? "pointer" : type.getSimpleName();
    }

    /** The lines of a struct up to its first method. */
    private static List<Member> declared(String struct) throws IOException {
        StringBuilder sources = new StringBuilder();
        try (Stream<Path> files = Files.list(Path.of("kernels"))) {
            for (Path file : files.toList()) {
                sources.append(Files.readString(file).replaceAll("//.*", ""));
            }
        }
        Matcher body = Pattern.compile("\nstruct " + struct + " \\{([^(}]*;)").matcher(sources);
        assertThat(body.find()).as("kernels/ declares %s", struct).isTrue();
        return Stream.of(body.group(1).split(";")).flatMap(StructTest::members).toList();
    }

    private static Stream<Member> members(String declaration) {
        String[] typeAndNames = declaration.replace("const ", "").strip().split(" ", 2);
        String kind = typeAndNames[0].endsWith("*") ? "pointer" : typeAndNames[0].replace("Bits", "int64_t");
        return Stream.of(typeAndNames[1].split(",")).map(name -> new Member(kind, name.strip()));
    }
}
