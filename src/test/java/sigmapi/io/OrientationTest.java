package sigmapi.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Optional;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sigmapi.model.Appearance;
import sigmapi.model.PatternFormat;
import sigmapi.model.Patterns;
import sigmapi.model.Shape;

class OrientationTest {
    /** An APP1 segment with one entry, the orientation, whose value goes in at %02x. */
    private static final String EXIF =
            "ffe10022457869660000" + "4d4d002a00000008" + "0001" + "0112000300000001" + "00%02x0000" + "00000000";

    @TempDir
    Path folder;

    /** The stored rows are 110 and 000. Tag 6 is a quarter turn clockwise, and 9 is no orientation. */
    @ParameterizedTest
    @CsvSource({
        "1, 3x2, 110000",
        "2, 3x2, 011000",
        "3, 3x2, 000011",
        "4, 3x2, 000110",
        "5, 2x3, 101000",
        "6, 2x3, 010100",
        "7, 2x3, 000101",
        "8, 2x3, 001010",
        "9, 3x2, 110000"
    })
    void aPhotographIsReadAsAViewerShowsIt(int tag, String shape, String pixels) throws IOException {
        Appearance look = Appearance.PLAIN.withShape(Optional.of(new Shape(3, 2)));
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        PatternWriter.write(PatternData.of(bits("110000"), look), PatternFormat.JPEG, plain);
        HexFormat hex = HexFormat.of();
        String tagged = hex.formatHex(plain.toByteArray()).replaceFirst("ffd8", "ffd8" + EXIF.formatted(tag));
        PatternData read = new PatternReader().read(Files.write(folder.resolve("photo.jpg"), hex.parseHex(tagged)));
        assertThat(read.shape()).contains(Shape.parse(shape));
        assertThat(read.patterns()).isEqualTo(bits(pixels));
    }

    private static Patterns bits(String digits) {
        return Patterns.of(digits.chars().map(digit -> digit - '0').toArray());
    }
}
