package sigmapi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A command line in a process of its own, which can be sent signals. Closing it kills it. */
record Child(Process process, Path output) implements AutoCloseable {
    private static final long PATIENCE_SECONDS = 180;

    interface Condition {
        boolean holds() throws IOException;
    }

    /** Starts the command in the folder, after some lines of sh, such as a ulimit. */
    static Child start(Path folder, String setup, String line) throws IOException {
        List<String> words = new ArrayList<>(List.of("sh", "-c", setup + "\nexec \"$@\"", "sh"));
        words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        words.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"));
        words.addAll(List.of("--enable-native-access=ALL-UNNAMED", "-cp", System.getProperty("java.class.path")));
        words.add(Main.class.getName());
        words.addAll(List.of(line.replace("@", "").split(" ", -1)));
        Path output = Files.createTempFile("sigmapi", ".txt");
        ProcessBuilder builder = new ProcessBuilder(words).directory(folder.toFile());
        return new Child(
                builder.redirectErrorStream(true)
                        .redirectOutput(output.toFile())
                        .start(),
                output);
    }

    /** Returns as soon as the condition holds, and fails if the process ends first. */
    void await(Condition condition) throws InterruptedException, IOException {
        long start = System.nanoTime();
        while (!condition.holds()) {
            assertThat(process.waitFor(1, TimeUnit.MILLISECONDS))
                    .as("ended, with %s", said())
                    .isFalse();
            assertThat(System.nanoTime() - start).isLessThan(TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS));
        }
    }

    int status() throws InterruptedException {
        assertThat(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS))
                .as("ended")
                .isTrue();
        return process.exitValue();
    }

    /** Standard output and standard error, so far. */
    String said() throws IOException {
        return Files.readString(output);
    }

    @Override
    public void close() throws IOException {
        process.destroyForcibly().onExit().join();
        Files.delete(output);
    }
}
