package sigmapi.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the `sh` blocks of the manual, a page at a time, in a folder that holds only the examples. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the manual's commands are for a POSIX shell")
class DocsTest {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```sh\\n(.*?)^```");

    /** Lines that fetch or build the project, need a card, or measure for minutes. */
    private static final Pattern NOT_RUN =
            Pattern.compile("^(git|cd|mvn|sudo|apt|\\.ci/|bench/|python)|--backend cuda|sigmapi (bench|study)");

    private static final String LAUNCHER = """
            #!/bin/sh
            exec "$JAVA" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC sigmapi.cli.Main "$@"
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "README.md",
                "docs/commands.md",
                "docs/recall.md",
                "docs/patterns.md",
                "docs/classify.md",
                "docs/minimize.md",
                "docs/verify.md"
            })
    void everyCommandOnThePageSucceeds(Path page) throws IOException, InterruptedException {
        List<String> commands = BLOCK.matcher(Files.readString(page))
                .results()
                .flatMap(block -> block.group(1).replace("\\\n", "").lines())
                .filter(line -> !NOT_RUN.matcher(line).find())
                .toList();
        assumeFalse(commands.isEmpty(), "the page shows no commands");
        layOutProject();
        Path log = folder.resolve("log");
        ProcessBuilder shell = new ProcessBuilder("bash", "-exo", "pipefail", "-c", String.join("\n", commands))
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        shell.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        shell.environment()
                .put(
                        "JAVA",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString());
        Process process = shell.start();
        process.getOutputStream().close();
        int status = process.waitFor();
        assertThat(status).as("the status, after:%n%s", Files.readString(log)).isZero();
    }

    private void layOutProject() throws IOException {
        Files.createDirectory(folder.resolve("docs"));
        try (Stream<Path> examples = Files.walk(Path.of("examples"))) {
            for (Path example : examples.toList()) {
                Files.copy(example, folder.resolve(example));
            }
        }
        assertThat(Files.writeString(folder.resolve("sigmapi"), LAUNCHER)
                        .toFile()
                        .setExecutable(true))
                .isTrue();
    }
}
