package sigmapi.cli;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Runs a command several times in one JVM, and prints the seconds of the quickest run after the first. Commands only
 * call the library, so this is what its calls cost a program that is already running.
 */
final class Warm {
    private static final int RUNS = 3;

    private Warm() {}

    public static void main(String[] words) {
        OutputStream nowhere = OutputStream.nullOutputStream();
        Terminal quiet = new Terminal(
                InputStream.nullInputStream(), nowhere, new PrintStream(nowhere), StandardCharsets.UTF_8, any -> false);
        int output = List.of(words).indexOf("-o") + 1;
        long best = Long.MAX_VALUE;
        for (int run = 0; run < RUNS; run++) {
            if (output > 0 && Files.isDirectory(Path.of(words[output]))) {
                words[output] += "-again"; // a study would find its trials done
            }
            long start = System.nanoTime();
            int status = Main.run(quiet, words);
            best = run == 0 ? best : Math.min(best, System.nanoTime() - start);
            if (status != Exit.DONE && status != Exit.NOT_CONVERGED) {
                System.exit(status);
            }
        }
        System.out.println(best / 1e9);
    }
}
