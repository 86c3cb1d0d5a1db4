package sigmapi.pictures;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYChartBuilder;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.Styler;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.markers.SeriesMarkers;
import sigmapi.Progress;
import sigmapi.model.BadInputException;

/** Watches a training, and draws its errors epoch by epoch. Give it to {@link sigmapi.Trainer#watch}. */
public final class LearningCurve implements Consumer<Progress> {
    private static final int WIDTH = 900;
    private static final int HEIGHT = 520;
    private static final int MOST_MARKERS = 60;

    /** The errors of one pass over the patterns, which is counted from 1. */
    public record Epoch(long number, long wrongPatterns, long wrongNeurons) {}

    private final List<Epoch> epochs = new ArrayList<>();

    @Override
    public void accept(Progress progress) {
        for (int i = 0; i < progress.wrong().limit(); i++) {
            long number = (progress.firstStep() + i) / progress.patterns() + 1;
            if (epochs.isEmpty() || epochs.get(epochs.size() - 1).number() != number) {
                epochs.add(new Epoch(number, 0, 0));
            }
            int wrong = progress.wrong().get(i);
            if (wrong > 0) {
                Epoch last = epochs.remove(epochs.size() - 1);
                epochs.add(new Epoch(number, last.wrongPatterns() + 1, last.wrongNeurons() + wrong));
            }
        }
    }

    public List<Epoch> epochs() {
        return List.copyOf(epochs);
    }

    /** Errors fall through several powers of ten to 0, so the axis is logarithmic, with 0 below 1. */
    public BufferedImage draw() {
        if (epochs.isEmpty()) {
            throw new BadInputException("no learning step was taken, so there is no curve: use the perceptron rule");
        }
        XYChart chart = new XYChartBuilder()
                .width(WIDTH)
                .height(HEIGHT)
                .title("Learning curve")
                .xAxisTitle("epoch")
                .yAxisTitle("errors in the epoch")
                .build();
        style(chart.getStyler());
        addSeries(chart, "wrong neurons", Epoch::wrongNeurons, Tile.EXTRA_INK);
        addSeries(chart, "patterns with a wrong neuron", Epoch::wrongPatterns, Tile.INK);
        return BitmapEncoder.getBufferedImage(chart);
    }

    private void addSeries(XYChart chart, String name, ToDoubleFunction<Epoch> errors, Color colour) {
        XYSeries series = chart.addSeries(
                name,
                epochs.stream().mapToDouble(Epoch::number).toArray(),
                epochs.stream().mapToDouble(errors).map(LearningCurve::height).toArray());
        series.setMarker(epochs.size() > MOST_MARKERS ? SeriesMarkers.NONE : SeriesMarkers.CIRCLE);
        series.setMarkerColor(colour);
        series.setLineColor(colour);
    }

    /** 0 sits one step below 1. */
    private static double height(double errors) {
        return errors == 0 ? 0 : 1 + Math.log10(errors);
    }

    private void style(XYStyler style) {
        double top = Math.ceil(height(epochs.stream().mapToDouble(Epoch::wrongNeurons).max().orElseThrow()));
        style.setYAxisMin(0.0).setYAxisMax(Math.max(1, top));
        style.setyAxisTickLabelsFormattingFunction(at -> whole(at, at == 0 ? 0 : Math.pow(10, at - 1)));
        style.setxAxisTickLabelsFormattingFunction(at -> whole(at, at));
        style.setYAxisTickMarkSpacingHint((int) (HEIGHT / (top + 3)));
        style.setPlotBorderVisible(false).setChartBackgroundColor(Color.WHITE);
        style.setLegendPosition(Styler.LegendPosition.OutsideS).setLegendLayout(Styler.LegendLayout.Horizontal);
        style.setLegendBorderColor(Color.WHITE).setChartPadding(16);
    }

    private static String whole(double tick, double value) {
        return tick == Math.rint(tick) ? Long.toString(Math.round(value)) : " ";
    }
}
