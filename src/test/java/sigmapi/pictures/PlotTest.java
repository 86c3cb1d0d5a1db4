package sigmapi.pictures;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.util.List;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlotTest {
    private static final int FIRST_COLOUR = 0xFFD55E00;

    @ParameterizedTest
    @CsvSource({"0, 0", "0, 1e-17", "0.3, 1e-16", "1, 1e-9", "-5e6, 1", "1e300, 1e290"})
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void valuesThatHardlyDifferAreDrawn(double value, double step) {
        List<Plot.Point> points =
                List.of(new Plot.Point(value, value, 0), new Plot.Point(value + step, value + step, 0));
        BufferedImage image =
                new Plot("t", "x", "y", Plot.Scale.FITTED, List.of(new Plot.Line("l", 0, true, points))).draw();
        int beforeLegend = image.getWidth() * 3 / 4;
        assertThat(image.getRGB(0, 0, beforeLegend, image.getHeight(), null, 0, beforeLegend))
                .contains(FIRST_COLOUR);
    }
}
