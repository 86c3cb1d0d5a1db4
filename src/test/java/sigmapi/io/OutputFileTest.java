package sigmapi.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import sigmapi.model.BadInputException;

class OutputFileTest {
    @TempDir
    Path folder;

    @Test
    void aFailedWriteLeavesTheOldFileAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "old");
        assertThatThrownBy(() -> OutputFile.write(file, out -> {
                    out.write('x');
                    assertThat(file).hasContent("old");
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessage("writing " + file + " failed: No space left on device");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("file");
    }

    @Test
    void aCheckLeavesNoTrace() {
        OutputFile.check(folder.resolve("file"));
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void refusesAFolderAndAMissingOne() {
        assertThatThrownBy(() -> OutputFile.check(folder))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("it is a folder");
        assertThatThrownBy(() -> OutputFile.check(folder.resolve("missing/file")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("no such file or folder");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void followsLinksAndKeepsPermissions() throws IOException {
        Path file = folder.resolve("file");
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("file"));
        OutputFile.write(link, out -> out.write('a'));
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
        OutputFile.write(link, out -> out.write('b'));
        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("b");
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-r-----"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void refusesALoopOfLinks() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("link"));
        assertThatThrownBy(() -> OutputFile.check(link)).hasMessageContaining("its links form a loop");
    }
}
