package sigmapi.study.report;

import java.awt.Color;
import java.awt.Font;
import java.io.IOException;
import java.util.List;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.Styler;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.SeriesMarkers;
import sigmapi.text.Words;

/**
 * Lines over one pair of axes.
 *
 * @param shares whether the y axis runs from 0 to 1
 */
record Plot(String name, String title, String x, String y, boolean shares, List<Line> lines) {
    private static final int WIDTH = 900;
    private static final int HEIGHT = 440;
    private static final double RIM = 0.02;
    /** Okabe and Ito's colours, which colour-blind readers can tell apart. */
    private static final int[] COLOURS = {0xD55E00, 0x0072B2, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9, 0x000000};

    record Point(double x, Estimate y) {}

    /** A line of measurements has markers and error bars, and one of theory is dashed. */
    record Line(String label, int colour, boolean measured, List<Point> points) {}

    /** A named place on the x axis. */
    record Mark(String label, double x) {
        Line upright(int colour) {
            return new Line(
                    label, colour, false, List.of(new Point(x, Estimate.bare(0)), new Point(x, Estimate.bare(1))));
        }
    }

    Plot {
        lines = lines.stream().filter(line -> !line.points().isEmpty()).toList();
    }

    byte[] png() throws IOException {
        XYChart chart = new XYChart(WIDTH, HEIGHT);
        chart.setTitle(title);
        chart.setXAxisTitle(x);
        chart.setYAxisTitle(y);
        style(chart.getStyler());
        lines.forEach(line -> draw(line, chart));
        return BitmapEncoder.getBitmapBytes(chart, BitmapEncoder.BitmapFormat.PNG);
    }

    private void style(XYStyler style) {
        Font text = new Font(Font.SANS_SERIF, Font.PLAIN, 14);
        style.setChartBackgroundColor(Color.WHITE);
        style.setChartTitleFont(text.deriveFont(Font.BOLD));
        style.setLegendFont(text);
        style.setLegendBorderColor(Color.WHITE);
        style.setLegendPosition(Styler.LegendPosition.OutsideE);
        style.setAxisTitleFont(text);
        style.setAxisTickLabelsFont(text);
        style.setPlotGridLinesColor(new Color(0xE4E4E4));
        style.setErrorBarsColorSeriesColor(true);
        style.setxAxisTickLabelsFormattingFunction(Plot::tick);
        style.setyAxisTickLabelsFormattingFunction(Plot::tick);
        if (shares) {
            style.setYAxisMin(-RIM);
            style.setYAxisMax(1 + RIM);
        }
    }

    /** Ticks are sums of steps, so zero may come as 1e-17. */
    private static String tick(Double value) {
        return Words.number(Math.rint(value * 1e9) / 1e9, 6);
    }

    /** The library's error bars are symmetric, so they show the longer arm of an interval. */
    private static void draw(Line line, XYChart chart) {
        List<Estimate> values = line.points().stream().map(Point::y).toList();
        double[] arms = values.stream()
                .mapToDouble(v -> v.hasInterval() ? Math.max(v.high() - v.value(), v.value() - v.low()) : 0)
                .toArray();
        XYSeries series = chart.addSeries(
                line.label(),
                line.points().stream().mapToDouble(Point::x).toArray(),
                values.stream().mapToDouble(Estimate::value).toArray(),
                line.measured() ? arms : null);
        Color colour = new Color(COLOURS[line.colour() % COLOURS.length]);
        series.setLineColor(colour);
        series.setMarkerColor(colour);
        series.setLineStyle(line.measured() ? SeriesLines.SOLID : SeriesLines.DASH_DASH);
        if (!line.measured()) {
            series.setMarker(SeriesMarkers.NONE);
        }
    }
}
