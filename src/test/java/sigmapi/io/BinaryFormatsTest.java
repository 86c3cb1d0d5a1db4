package sigmapi.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sigmapi.io.Reads.read;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import sigmapi.model.Appearance;
import sigmapi.model.BadInputException;
import sigmapi.model.PatternFormat;
import sigmapi.model.Patterns;
import sigmapi.model.Shape;

class BinaryFormatsTest {
    private static final Shape GLYPH = new Shape(8, 16);

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "|b1, 01, 00",
        "|i1, 01, ff",
        "|u1, ff, 00",
        "<i2, 0100, ffff",
        ">u2, ff00, 00ff",
        ">i4, 00000001, ffffffff",
        "<u4, 000000f0, 02000000",
        "<i8, 0100000000000000, ffffffffffffffff",
        ">u8, f000000000000000, 0000000000000002",
        "<f2, 003c, 00bc",
        ">f4, 3f000000, be800000",
        ">f8, 3ff0000000000000, bff0000000000000"
    })
    void readsEveryNumPyType(String type, String on, String off) {
        PatternData data = read(new PatternReader(), npy(type, "False", "2, 2", on + off + off + on));
        assertThat(data.patterns()).isEqualTo(Patterns.of(new int[] {1, 0}, new int[] {0, 1}));
    }

    @Test
    void fortranOrderRunsThroughThePatternsFirst() {
        PatternData data = read(new PatternReader(), npy("|u1", "True", "2, 2, 3", "010000010100000000000001"));
        assertThat(data.patterns()).isEqualTo(Patterns.of(new int[] {1, 1, 0, 0, 0, 0}, new int[] {0, 0, 0, 1, 0, 1}));
        assertThat(data.shape()).contains(new Shape(3, 2));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "<f8;False;999999999999, 16000000;is cut short",
                "<f8;True;999999999999, 16000000;limit of 2 GiB",
                "|u1;False;1, 999999999999, 999999999999;give 1 to",
                "|u1;False;0, 5;goes on after",
                "|u1;False;1, 1, 2, 2;4 dimensions",
                "<c16;False;1, 1;neither booleans nor real",
                ">f4;False;1, 1;is NaN"
            })
    void refusesArraysThatAreNotWhatTheyClaim(String type, String fortran, String sizes, String message) {
        assertThatThrownBy(() -> read(new PatternReader(), npy(type, fortran, sizes, "7fc00000")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.txt", "a.csv.gz", "a.art", "a.NPY", "a.idx", "a-idx3-ubyte.gz", "a.hex"})
    void readsWhatItWrites(String name) {
        PatternData data = glyphs(5);
        PatternWriter.write(data, folder.resolve(name));
        PatternData again = new PatternReader().read(folder.resolve(name));
        assertThat(again.patterns()).isEqualTo(data.patterns());
        assertThat(PatternWriter.formatOf(folder.resolve(name))).isPresent();
        assertThat(again.shape().orElse(GLYPH)).isEqualTo(GLYPH);
    }

    @ParameterizedTest
    @EnumSource(names = {"PNG", "JPEG", "PBM"})
    void aFolderKeepsTheOrderAndNoNameLeavesIt(PatternFormat format) throws IOException {
        PatternData data =
                PatternData.of(glyphs(12).patterns(), glyphs(1).appearance().withNames(List.of("../up")));
        Path images = folder.resolve("images");
        PatternWriter.write(data, format, images);
        Files.writeString(images.resolve("notes.txt"), "not an image");
        PatternData again = new PatternReader().read(images);
        assertThat(again.patterns()).isEqualTo(data.patterns());
        assertThat(again.appearance().names()).startsWith("1-___up", "2").endsWith("12");
        assertThatThrownBy(() -> PatternWriter.write(data, format, images)).hasMessageContaining("new or empty folder");
    }

    @Test
    void darkIsInkAndTransparentIsPaper() throws IOException {
        BufferedImage colour = new BufferedImage(4, 1, BufferedImage.TYPE_INT_ARGB);
        colour.setRGB(0, 0, 4, 1, new int[] {0xFF000000, 0x00000000, 0xFF0000FF, 0xFFFFFF00}, 0, 4);
        assertThat(read(new PatternReader(), png(colour)).patterns().row(0)).containsExactly(1, -1, 1, -1);
        BufferedImage grey = new BufferedImage(4, 1, BufferedImage.TYPE_BYTE_GRAY);
        grey.getRaster().setPixels(0, 0, 4, 1, new int[] {127, 128, 0, 250});
        assertThat(read(new PatternReader(), png(grey)).patterns().row(0)).containsExactly(1, -1, 1, -1);
        PatternReader halved = new PatternReader().resize(new Shape(2, 1)).threshold(126);
        assertThat(read(halved, png(grey)).patterns().row(0)).containsExactly(-1, 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"P1\n# typed\n3 1\n1 0 1\n", "P1 3 1 101\n", "P4\n3 1\n\u00A0", "P2\n3 1\n255\n0 200 90\n"})
    void readsNetpbm(String file) {
        assertThat(read(new PatternReader(), file.getBytes(ISO_8859_1))
                        .patterns()
                        .row(0))
                .containsExactly(1, -1, 1);
    }

    @Test
    void refusesImagesThatAreHugeOrCutShort() throws IOException {
        assertThatThrownBy(() -> read("P4\n40000 40000\nx")).hasMessageContaining("claims 1600000000 pixels");
        byte[] jpeg = Reads.written(glyphs(1), PatternFormat.JPEG);
        assertThatThrownBy(() -> read(new PatternReader(), Arrays.copyOf(jpeg, jpeg.length - 30)))
                .hasMessageContaining("cut short");
    }

    @ParameterizedTest
    @EnumSource(names = {"TABLE", "CSV", "ART", "NPY", "IDX", "HEX"})
    void damagedFilesAreReadOrRefusedInOneLine(PatternFormat format) throws IOException {
        byte[] whole = Reads.written(glyphs(2), format);
        Random random = new Random(1);
        int refused = 0;
        for (int round = 0; round < 1500; round++) {
            PatternReader reader = new PatternReader().allowUnknowns();
            if (random.nextInt(3) == 0) {
                reader.labels(Labels.Column.values()[random.nextInt(3)]).format(format);
            }
            try {
                assertThat(read(reader, damaged(whole, random)).patterns().count())
                        .isPositive();
            } catch (BadInputException refusal) {
                assertThat(refusal.getMessage()).startsWith("in").hasLineCount(1);
                refused++;
            }
        }
        assertThat(refused).isBetween(100, 1499);
    }

    private static byte[] damaged(byte[] whole, Random random) {
        byte[] bytes = Arrays.copyOf(whole, random.nextInt(4) == 0 ? 1 + random.nextInt(whole.length) : whole.length);
        String likely = "0129-.,; \n\r#?()e:x\"";
        for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
            int at = random.nextInt(random.nextBoolean() ? bytes.length : Math.min(bytes.length, 80));
            bytes[at] =
                    (byte) (random.nextInt(4) == 0 ? random.nextInt() : likely.charAt(random.nextInt(likely.length())));
        }
        return bytes;
    }

    private static PatternData glyphs(int count) {
        return PatternData.of(
                Patterns.random(GLYPH.pixels(), count, 0.5, 1), Appearance.PLAIN.withShape(Optional.of(GLYPH)));
    }

    private static byte[] npy(String type, String fortran, String sizes, String hex) {
        String header = "{'descr': '" + type + "', 'fortran_order': " + fortran + ", 'shape': (" + sizes + "), }\n";
        String values = new String(HexFormat.of().parseHex(hex), ISO_8859_1);
        return ("\u0093NUMPY\1\0" + (char) header.length() + "\0" + header + values).getBytes(ISO_8859_1);
    }

    private static byte[] png(BufferedImage image) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ImageIO.write(image, "png", out);
        return out.toByteArray();
    }
}
