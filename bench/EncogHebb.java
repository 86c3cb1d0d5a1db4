import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.encog.ml.data.specific.BiPolarNeuralData;
import org.encog.neural.thermal.HopfieldNetwork;

/** The Encog baseline: pairwise Hebb training and recall. Takes a file of patterns and one with a probe for each. */
public final class EncogHebb {
    private static final int MOST_SWEEPS = 1000;
    /** The first rounds warm the JIT up, and the last is reported. */
    private static final int ROUNDS = 3;

    private EncogHebb() {}

    public static void main(String[] files) throws IOException {
        List<boolean[]> patterns = read(files[0]);
        List<boolean[]> probes = read(files[1]);
        String report = "";
        for (int round = 0; round < ROUNDS; round++) {
            report = round(patterns, probes);
        }
        System.out.println(report);
    }

    private static String round(List<boolean[]> patterns, List<boolean[]> probes) {
        long start = System.nanoTime();
        HopfieldNetwork network = new HopfieldNetwork(patterns.get(0).length);
        patterns.forEach(pattern -> network.addPattern(new BiPolarNeuralData(pattern)));
        long trained = System.nanoTime();
        int restored = 0;
        for (int p = 0; p < probes.size(); p++) {
            network.setCurrentState(new BiPolarNeuralData(probes.get(p)));
            network.runUntilStable(MOST_SWEEPS);
            double[] stored = new BiPolarNeuralData(patterns.get(p)).getData();
            restored += Arrays.equals(network.getCurrentState().getData(), stored) ? 1 : 0;
        }
        return "{\"seconds\": " + (System.nanoTime() - start) / 1e9 + ", \"trainSeconds\": " + (trained - start) / 1e9
                + ", \"restored\": " + restored + "}";
    }

    private static List<boolean[]> read(String file) throws IOException {
        return Files.readAllLines(Path.of(file)).stream().map(EncogHebb::parse).toList();
    }

    private static boolean[] parse(String line) {
        String[] words = line.split(" ");
        boolean[] values = new boolean[words.length];
        for (int j = 0; j < words.length; j++) {
            values[j] = words[j].equals("1");
        }
        return values;
    }
}
