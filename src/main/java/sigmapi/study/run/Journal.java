package sigmapi.study.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import sigmapi.study.Outcome;

/**
 * The trials that one run has finished, a line each. Every run appends to a file of its own, which needs no locks even
 * on a network file system. A line ends with its CRC-32, so one that a crash has torn counts as a missing trial.
 */
final class Journal implements AutoCloseable {
    private static final String ENDING = ".log";
    private static final int FIXED_FIELDS = 5;

    private final Path file;
    private final OutputStream out;

    Journal(Path folder) {
        file = folder.resolve(UUID.randomUUID() + ENDING);
        try {
            Files.createDirectories(folder);
            out = new FileOutputStream(file.toFile());
        } catch (IOException problem) {
            throw failed("writing", file, problem);
        }
    }

    /** The outcomes in all journals of a folder, by the numbers of their trials. */
    static Map<Integer, Outcome> read(Path folder, int noiseLevels) {
        Map<Integer, Outcome> outcomes = new HashMap<>();
        if (!Files.exists(folder)) {
            return outcomes;
        }
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file :
                    files.filter(f -> f.toString().endsWith(ENDING)).sorted().toList()) {
                Files.readAllLines(file, ISO_8859_1).forEach(line -> parse(line, noiseLevels, outcomes));
            }
        } catch (IOException problem) {
            throw failed("reading", folder, problem);
        }
        return outcomes;
    }

    synchronized void add(int trial, Outcome outcome) {
        Stream<Number> fixed = Stream.of(
                trial, outcome.converged() ? 1 : 0, outcome.steps(), outcome.stable(), outcome.unstableBits());
        String counts = Stream.concat(fixed, outcome.restored().stream())
                .map(String::valueOf)
                .collect(Collectors.joining(" "));
        try {
            out.write((sealed(counts) + "\n").getBytes(ISO_8859_1));
        } catch (IOException problem) {
            throw failed("writing", file, problem);
        }
    }

    @Override
    public void close() {
        try {
            out.close();
        } catch (IOException problem) {
            throw failed("writing", file, problem);
        }
    }

    private static void parse(String line, int noiseLevels, Map<Integer, Outcome> outcomes) {
        String counts = line.substring(0, Math.max(0, line.lastIndexOf(' ')));
        String[] fields = counts.split(" ", -1);
        if (line.equals(sealed(counts)) && fields.length == FIXED_FIELDS + noiseLevels) {
            List<Integer> restored = Arrays.stream(fields, FIXED_FIELDS, fields.length)
                    .map(Integer::valueOf)
                    .toList();
            outcomes.putIfAbsent(
                    Integer.valueOf(fields[0]),
                    new Outcome(
                            fields[1].equals("1"),
                            Long.parseLong(fields[2]),
                            Integer.parseInt(fields[3]),
                            Long.parseLong(fields[4]),
                            restored));
        }
    }

    private static String sealed(String counts) {
        CRC32 checksum = new CRC32();
        checksum.update(counts.getBytes(ISO_8859_1));
        return counts + " #" + Long.toHexString(checksum.getValue());
    }

    private static UncheckedIOException failed(String action, Path path, IOException cause) {
        return new UncheckedIOException(action + " " + path + " failed: " + cause.getMessage(), cause);
    }
}
