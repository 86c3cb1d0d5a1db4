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
    private static final double SHORTEST_AXIS = 10;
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

    /** Errors fall through several powers of ten to 0, so they are drawn plus 1 on a logarithmic axis. */
    public BufferedImage draw() {
        if (epochs.isEmpty()) {
            throw new BadInputException("no learning step was taken, so there is no curve: use the perceptron rule");
        }
        XYChart chart = new XYChartBuilder()
                .width(WIDTH)
                .height(HEIGHT)
                .title("Learning curve")
                .xAxisTitle("epoch")
                .yAxisTitle("1 + errors in the epoch")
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
                epochs.stream().mapToDouble(errors).map(count -> 1 + count).toArray());
        series.setMarker(epochs.size() > MOST_MARKERS ? SeriesMarkers.NONE : SeriesMarkers.CIRCLE);
        series.setMarkerColor(colour);
        series.setLineColor(colour);
    }

    private void style(XYStyler style) {
        double most = epochs.stream().mapToDouble(Epoch::wrongNeurons).max().orElseThrow();
        style.setYAxisLogarithmic(true).setYAxisMin(1.0).setYAxisMax(Math.max(SHORTEST_AXIS, 1 + most));
        style.setYAxisDecimalPattern("#,##0");
        long first = epochs.get(0).number();
        style.setXAxisMax(Math.max(first + SHORTEST_AXIS, (double) first + epochs.size() - 1));
        style.setPlotBorderVisible(false).setChartBackgroundColor(Color.WHITE);
        style.setLegendPosition(Styler.LegendPosition.OutsideS).setLegendLayout(Styler.LegendLayout.Horizontal);
        style.setLegendBorderColor(Color.WHITE).setChartPadding(16);
    }
}
