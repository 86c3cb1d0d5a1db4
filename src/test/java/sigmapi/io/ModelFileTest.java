package sigmapi.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sigmapi.model.CompleteSets;
import sigmapi.model.Dilation;
import sigmapi.model.ListedSets;
import sigmapi.model.Model;
import sigmapi.model.Network;
import sigmapi.model.Numbers;
import sigmapi.model.Patterns;
import sigmapi.model.Provenance;
import sigmapi.model.Rule;
import sigmapi.model.Start;
import sigmapi.model.Topology;
import sigmapi.model.Weights;
import sigmapi.model.Width;

class ModelFileTest {
    /** More weights than one piece of any buffer holds. */
    private static final Topology SETS = new CompleteSets(190, List.of(3));

    private static final Provenance SETTINGS =
            new Provenance(Rule.PERCEPTRON, Start.HEBB, 0, 0.5, 9, -3, 1L << 40, true);

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"0,0", "127,1", "128,2", "32767,2", "32768,4", "2147483647,4", "2147483648,8"})
    void storesWholeWeightsInTheNarrowestWidth(double peak, int bytes) throws IOException {
        double[] values = values(peak);
        Path path = save(model(SETS, Patterns.none(190), explicit(values)));
        assertThat(Files.size(path) / values.length).isEqualTo(bytes);
        try (ModelFile file = ModelFile.open(path)) {
            assertThat(weights(file).peak()).isEqualTo(peak);
            assertThat(weights(file).toArray()).isEqualTo(values);
        }
    }

    @Test
    void keepsManyPatternsAndListedSets() {
        Topology sets = ListedSets.random(CompleteSets.ofOrder(190, 2), 50_000, 1);
        Patterns patterns = Patterns.random(190, 25_000, 0.5, 1);
        try (ModelFile file = ModelFile.open(save(model(sets, patterns, Weights.Sums.hebb(patterns))))) {
            assertThat(file.model().patterns()).isEqualTo(patterns);
            assertThat(file.model().network().topology()).isEqualTo(sets);
            assertThat(file.model().provenance()).isEqualTo(SETTINGS);
        }
    }

    @Test
    void threadsReadAnyRangeInAnyWidthAtOnce() {
        double[] values = values(1000);
        try (ModelFile file = ModelFile.open(save(model(SETS, Patterns.none(190), explicit(values))))) {
            IntStream.range(0, 24).parallel().forEach(task -> {
                int from = 9973 * task;
                int count = 150_001;
                Width width = Width.values()[1 + task % 3];
                ByteBuffer bytes = Source.buffer(3 + count * width.bytes()).position(3);
                weights(file).read(from, count, width, bytes);
                double[] found = new double[count];
                width.decode(bytes.flip().position(3), found, count);
                assertThat(found).isEqualTo(Arrays.copyOfRange(values, from, from + count));
            });
        }
    }

    @Test
    void anOpenModelOutlivesTheReplacementOfItsFile() throws IOException {
        double[] values = values(100);
        Model model = model(SETS, Patterns.none(190), explicit(values));
        Path path = save(model);
        byte[] before = Files.readAllBytes(path);
        try (ModelFile file = ModelFile.open(path)) {
            save(model.withWeights(explicit(values(7))));
            assertThat(weights(file).toArray()).isEqualTo(values);
            save(file.model());
        }
        assertThat(path).hasBinaryContent(before);
    }

    private Path save(Model model) {
        Path path = folder.resolve("model");
        ModelFile.write(model, path);
        return path;
    }

    private static Model model(Topology sets, Patterns patterns, Weights weights) {
        return new Model(new Network(sets, Dilation.plain(sets.neurons()), 0, weights), patterns, SETTINGS);
    }

    private static double[] values(double peak) {
        double[] values = new Random(1)
                .doubles(SETS.count(), -1, 1)
                .map(share -> Math.rint(share * peak) + 0.0)
                .toArray();
        values[values.length - 1] = 0 - peak;
        return values;
    }

    private static Weights explicit(double[] values) {
        return new Weights.Explicit(Numbers.of(values));
    }

    private static Numbers weights(ModelFile file) {
        return ((Weights.Explicit) file.model().network().weights()).values();
    }
}
