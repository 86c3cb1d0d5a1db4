package sigmapi.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import sigmapi.ExplicitWeights;
import sigmapi.model.CompleteSets;
import sigmapi.model.ListedSets;
import sigmapi.model.Model;
import sigmapi.model.Patterns;
import sigmapi.model.Provenance;
import sigmapi.model.Rule;
import sigmapi.model.Start;
import sigmapi.model.Weights;

/** Models as released versions wrote them. They must open in every later release, so never write them anew. */
class ReleasedModelsTest {
    static final Path VERSION_1 = Path.of("src/test/resources/sigmapi/io/version-1");

    private static final int[] FIRST = {1, 1, 1, -1};
    private static final int[] SECOND = {-1, 1, -1, 1};
    private static final int[] THIRD = {1, -1, -1, 1};

    @Test
    void explicitWeightsWithAPatternLeftOut() {
        try (ModelFile file = ModelFile.open(VERSION_1.resolve("explicit.sigmapi"))) {
            Model model = file.model();
            assertThat(model.patterns()).isEqualTo(Patterns.of(FIRST, SECOND));
            assertThat(model.names().number(1)).isEqualTo(3);
            assertThat(model.network().topology()).isEqualTo(CompleteSets.ofOrder(4, 1));
            assertThat(model.network().isExact()).isTrue();
            assertThat(model.provenance())
                    .isEqualTo(new Provenance(Rule.PERCEPTRON, Start.ZERO, 0, 1, 1000, 1, 7, true));
            assertThat(weights(model)).containsExactly(0, 8, 0, 0, 0, 8, 0, -8, 0, -8);
        }
    }

    @Test
    void sumsOverALongerBasis() {
        try (ModelFile file = ModelFile.open(VERSION_1.resolve("sums.sigmapi"))) {
            Model model = file.model();
            Weights.Sums sums = (Weights.Sums) model.network().weights();
            assertThat(model.patterns()).isEqualTo(Patterns.of(THIRD));
            assertThat(sums.basis()).isEqualTo(Patterns.of(FIRST, SECOND, THIRD));
            assertThat(sums.hebbCount()).isEqualTo(2);
            assertThat(sums.errorSums().toArray()).containsExactly(2, 4, 2, -2, -2, 4, -2, 2, 6, -4, -2, 2);
            assertThat(weights(model)).containsExactly(6, 6, -2, 2, -10, 2, 6, -2, -6, -14);
        }
    }

    @Test
    void listedSetsInTwoBytesThatDidNotConverge() {
        try (ModelFile file = ModelFile.open(VERSION_1.resolve("listed.sigmapi"))) {
            Model model = file.model();
            assertThat(model.network().topology()).isEqualTo(ListedSets.of(4, new int[][] {
                {0}, {0, 1}, {2, 3}, {1, 2, 3}
            }));
            assertThat(model.provenance())
                    .isEqualTo(new Provenance(Rule.PERCEPTRON, Start.GIVEN, 0, 0, 3, 9, 3, false));
            assertThat(weights(model)).containsExactly(6, 288, -4, 8);
        }
    }

    @Test
    void theDilatedWorkedExample() {
        try (ModelFile file = ModelFile.open(VERSION_1.resolve("dilated.sigmapi"))) {
            Model model = file.model();
            assertThat(model.network().dilation().d(2)).isEqualTo(2);
            assertThat(model.network().dilation().alpha(2)).isEqualTo(Math.sqrt(5));
            assertThat(model.network().tieBand()).isEqualTo(1.5092548856054212E-11);
            assertThat(model.provenance()).isEqualTo(new Provenance(Rule.HEBB, Start.ZERO, 2, 0, 1000, 1, 0, true));
            assertThat(weights(model)).containsExactly(new double[] {2, 2 * (Math.sqrt(5) - 2)}, within(1e-15));
        }
    }

    private static double[] weights(Model model) {
        return ExplicitWeights.of(model.network()).toArray();
    }
}
