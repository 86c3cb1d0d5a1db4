package sigmapi.pictures;

import java.awt.Color;
import java.awt.Font;
import java.awt.image.BufferedImage;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.ToDoubleFunction;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.Styler;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.SeriesMarkers;
import sigmapi.text.Words;

/**
 * Lines over one pair of axes. Lines without points are left out.
 *
 * @param x the title of the x axis
 * @param y the title of the y axis
 */
public record Plot(String title, String x, String y, Scale scale, List<Line> lines) {
    private static final int WIDTH = 900;
    private static final int HEIGHT = 440;
    private static final double RIM = 0.02;
    private static final int MOST_MARKERS = 60;
    private static final int TICK_DIGITS = 6;

    /** The least length of an axis, as a share of its largest value or of 1, at which its ticks read differently. */
    private static final double NARROWEST = 1e-3;

    /** Okabe and Ito's colours, which colour-blind readers can tell apart. */
    private static final int[] COLOURS = {0xD55E00, 0x0072B2, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9, 0x000000};

    /** How the y axis runs. */
    public enum Scale {
        /** Over the values. */
        FITTED,
        /** From 0 to 1. */
        SHARES,
        /** In powers of ten, from 1. */
        LOGARITHMIC
    }

    /** A value whose error bar reaches {@code error} to each side. */
    public record Point(double x, double y, double error) {}

    /** A line of measurements has markers and error bars, and one of theory is dashed. Colours count from 0. */
    public record Line(String label, int colour, boolean measured, List<Point> points) {}

    public Plot {
        lines = lines.stream().filter(line -> !line.points().isEmpty()).toList();
    }

    /** Draws a plot that has at least one line. */
    public BufferedImage draw() {
        XYChart chart = new XYChart(WIDTH, HEIGHT);
        chart.setTitle(title);
        chart.setXAxisTitle(x);
        chart.setYAxisTitle(y);
        style(chart.getStyler());
        setAxes(chart.getStyler());
        lines.forEach(line -> add(line, chart));
        return BitmapEncoder.getBufferedImage(chart);
    }

    private static void style(XYStyler style) {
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
    }

    private void setAxes(XYStyler style) {
        widenIfNarrow(range(Point::x), (low, high) -> style.setXAxisMin(low).setXAxisMax(high));
        DoubleSummaryStatistics values = range(point -> point.y() - point.error());
        values.combine(range(point -> point.y() + point.error()));
        if (scale == Scale.LOGARITHMIC) {
            // Given a function for its labels, the library would put evenly spaced values along this axis.
            style.setYAxisDecimalPattern("#,##0");
            style.setYAxisLogarithmic(true).setYAxisMin(1.0).setYAxisMax(Math.max(10, values.getMax()));
            return;
        }
        style.setyAxisTickLabelsFormattingFunction(Plot::tick);
        if (scale == Scale.SHARES) {
            style.setYAxisMin(-RIM).setYAxisMax(1 + RIM);
        } else {
            widenIfNarrow(values, (low, high) -> style.setYAxisMin(low).setYAxisMax(high));
        }
    }

    private DoubleSummaryStatistics range(ToDoubleFunction<Point> value) {
        return lines.stream()
                .flatMap(line -> line.points().stream())
                .mapToDouble(value)
                .summaryStatistics();
    }

    /** The library tries ever new ticks until their labels differ, which on too narrow an axis they never do. */
    private static void widenIfNarrow(DoubleSummaryStatistics range, BiConsumer<Double, Double> axis) {
        double least = NARROWEST * Math.max(1, Math.max(-range.getMin(), range.getMax()));
        if (range.getMax() - range.getMin() < least) {
            axis.accept(range.getMin() - least, range.getMax() + least);
        }
    }

    /** Ticks are sums of steps, so zero may come as 1e-17. */
    private static String tick(Double value) {
        return Words.number(Math.abs(value) < 1e-12 ? 0 : value, TICK_DIGITS);
    }

    private static void add(Line line, XYChart chart) {
        List<Point> points = line.points();
        boolean bars = points.stream().anyMatch(point -> point.error() > 0);
        XYSeries series = chart.addSeries(
                line.label(),
                points.stream().mapToDouble(Point::x).toArray(),
                points.stream().mapToDouble(Point::y).toArray(),
                bars ? points.stream().mapToDouble(Point::error).toArray() : null);
        Color colour = new Color(COLOURS[line.colour() % COLOURS.length]);
        series.setLineColor(colour);
        series.setMarkerColor(colour);
        series.setLineStyle(line.measured() ? SeriesLines.SOLID : SeriesLines.DASH_DASH);
        if (!line.measured() || points.size() > MOST_MARKERS) {
            series.setMarker(SeriesMarkers.NONE);
        }
    }
}
