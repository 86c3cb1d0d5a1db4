package sigmapi.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sigmapi.model.BadInputException;

class DamagedModelsTest {
    private static final String OPENS = "opens";
    private static final int MAGIC = 8;
    private static final int HEADER = 24;
    private static final int SECTION_HEADER = 12;

    @TempDir
    Path folder;

    @Test
    void everyChangedByteIsNoticed() throws IOException {
        for (int at = 0; at < model("explicit").length; at++) {
            byte[] bytes = model("explicit");
            bytes[at] ^= 2;
            assertThat(verdict(bytes)).contains(at < MAGIC ? "is not a sigmapi model" : "is damaged");
        }
    }

    @Test
    void everyShorterFileIsTruncated() throws IOException {
        byte[] bytes = model("explicit");
        for (int length = 1; length < bytes.length; length++) {
            assertThat(verdict(Arrays.copyOf(bytes, length))).contains("is truncated (it has " + length + " bytes");
        }
        assertThat(verdict(new byte[0])).contains("is empty");
        assertThat(verdict(Arrays.copyOf(bytes, 231))).contains("is damaged (it has 231 bytes, not 230)");
    }

    @Test
    void aNewerVersionIsNotCalledDamage() throws IOException {
        ByteBuffer bytes = editable("explicit").putInt(MAGIC, 2);
        assertThat(verdict(sealed(bytes))).contains("has format version 2", "newer sigmapi");
    }

    @ParameterizedTest
    @CsvSource({"x,opens", "X,newer sigmapi"})
    void anUnknownSectionIsSkippedOnlyInLowerCase(char letter, String verdict) throws IOException {
        ByteBuffer bytes = editable("explicit");
        assertThat(verdict(sealed(bytes.put(section(bytes, "drop"), (byte) letter))))
                .contains(verdict);
    }

    @ParameterizedTest
    @CsvSource({"explicit,NETW", "explicit,PATS", "explicit,WGTS", "explicit,SIZE", "listed,SETS", "sums,BASE"})
    void aHugeCountInASmallFileIsRefused(String name, String tag) throws IOException {
        ByteBuffer bytes = editable(name);
        bytes.putInt(section(bytes, tag) + SECTION_HEADER, Integer.MAX_VALUE);
        assertThat(verdict(sealed(bytes))).contains("is damaged", "claims 2147483647");
    }

    @ParameterizedTest
    @ValueSource(strings = {"explicit", "sums", "listed", "dilated"})
    void nonsenseUnderARightChecksumNeverCrashesTheReader(String name) throws IOException {
        for (int at = HEADER; at < model(name).length; at++) {
            for (int value : new int[] {0, 0x7F, 0xFF}) {
                assertThat(verdict(sealed(editable(name).put(at, (byte) value))))
                        .containsAnyOf(OPENS, "is damaged", "newer sigmapi");
            }
        }
    }

    private String verdict(byte[] bytes) throws IOException {
        try {
            ModelFile.open(Files.write(folder.resolve("model"), bytes)).close();
            return OPENS;
        } catch (BadInputException refusal) {
            return refusal.getMessage();
        }
    }

    private static byte[] model(String name) throws IOException {
        return Files.readAllBytes(ReleasedModelsTest.VERSION_1.resolve(name + ".sigmapi"));
    }

    private static ByteBuffer editable(String name) throws IOException {
        return ByteBuffer.wrap(model(name)).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static int section(ByteBuffer bytes, String tag) {
        return new String(bytes.array(), ISO_8859_1).indexOf(tag);
    }

    /** Makes both checksums right again. */
    private static byte[] sealed(ByteBuffer bytes) {
        for (int end : new int[] {HEADER - Integer.BYTES, bytes.limit() - Integer.BYTES}) {
            CRC32 crc = new CRC32();
            crc.update(bytes.array(), 0, end);
            bytes.putInt(end, (int) crc.getValue());
        }
        return bytes.array();
    }
}
