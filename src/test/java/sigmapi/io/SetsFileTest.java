package sigmapi.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sigmapi.model.BadInputException;
import sigmapi.model.CompleteSets;
import sigmapi.model.ListedSets;
import sigmapi.model.Numbers;
import sigmapi.model.Topology;

class SetsFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3\n1 2: -4\n1 2 3: 0.5\n",
                "\uFEFFMy sets: run 2\r\n\r\n3,2,1 : +5e-1\r\n2;1:\u22124 # why: because\r\n3 # no weight: 7\r\n",
                "1 2: -1\n2 1: -3\n1.0\t2.0\t3.0:\t0,5\n3,,\n3: -0",
            })
    void readsSetsInAnyOrderAndAddsUpRepeats(String text) throws IOException {
        ListedSets.Weighted listed = read(text, 3);
        assertThat(write(listed.sets(), listed.weights())).isEqualTo("3: 0\n1 2: -4\n1 2 3: 0.5\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "''|holds no sets",
                "1 2|sets.txt: neuron 3 is in no set",
                "1 2 3/2 1 2|line 2: the set {2, 1, 2} repeats neuron 2",
                "0 1 2|line 1: there is no neuron \"0\": use 1 to 3",
                "1 2 -4|line 1: there is no neuron \"-4\"",
                "1 2 4294967299|line 1: there is no neuron \"4294967299\"",
                "1 2 3/one two|line 2: there is no neuron \"one\"",
                "1 2 3/: 4|line 2: a set is empty",
                "1 2 3:|line 1: the weight is missing",
                "1 2 3: NaN|line 1: the weight is \"NaN\"",
                "1 2 3: 1e999|line 1: the weight is \"1e999\"",
                "1 2 3: 1,200|line 1: the weight is \"1,200\"",
                "1 2 3: 1 2|line 1: \"2\" follows the weight",
            })
    void namesThePlaceOfBadInput(String lines, String message) {
        assertThatThrownBy(() -> read(lines.replace('/', '\n'), 3))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void everyDoubleSurvivesTheRoundTrip() throws IOException {
        Topology sets = CompleteSets.ofOrder(40, 2);
        Random random = new Random(1);
        double[] weights = random.doubles(sets.count(), -1, 1)
                .map(value -> Math.scalb(value, random.nextInt(160) - 80))
                .map(value -> random.nextBoolean() ? Math.rint(value) + 0.0 : value)
                .toArray();
        assertThat(read(write(sets, Numbers.of(weights)), 40).weights().toArray())
                .isEqualTo(weights);
    }

    private ListedSets.Weighted read(String text, int neurons) throws IOException {
        return SetsFile.read(Files.writeString(folder.resolve("sets.txt"), text), neurons);
    }

    private static String write(Topology sets, Numbers weights) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        SetsFile.write(sets, weights, weight -> weight, out);
        return out.toString(UTF_8);
    }
}
