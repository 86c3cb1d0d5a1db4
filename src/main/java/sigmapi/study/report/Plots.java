package sigmapi.study.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sigmapi.model.Rule;
import sigmapi.pictures.Plot;
import sigmapi.study.Cell;
import sigmapi.study.Grid;
import sigmapi.study.Learner;
import sigmapi.study.Results;
import sigmapi.text.Words;

/** Chooses the plots of one grid. A learner keeps its colour, unless a plot has it under several λ. */
record Plots(Results results, Grid grid) {
    private static final int CURVE_POINTS = 200;
    /** A large grid would drown its report in plots of recall against noise. Its table has all the numbers. */
    private static final int MOST_BASINS = 12;

    /** A plot, and the name of its file. */
    record Figure(String name, Plot plot) {}

    List<Figure> all() {
        Stream<Figure> plots =
                switch (results.study().kind()) {
                    case THESIS -> withRecall(Measure.STEPS, Measure.STABLE).map(this::againstLambda);
                    case CAPACITY -> capacity();
                    case BASINS ->
                        grid.loads().stream()
                                .flatMap(load -> grid.lambdas().stream().map(lambda -> againstNoise(load, lambda)))
                                .limit(MOST_BASINS);
                    case GRID ->
                        withRecall(Measure.STEPS, Measure.STABLE).map(measure -> againstLoad(measure, List.of()));
                };
        return plots.filter(figure -> !figure.plot().lines().isEmpty()).toList();
    }

    /** These measures, and recall at the middle noise level. */
    private Stream<Measure> withRecall(Measure... measures) {
        List<Measure> recalls = Measure.recalls(results.study().sampling());
        return Stream.concat(
                Stream.of(measures), recalls.stream().skip(recalls.size() / 2).limit(1));
    }

    private Figure againstLambda(Measure measure) {
        Effects effects = new Effects(results);
        List<Plot.Line> lines = grid.learners().stream()
                .map(learner -> measured(
                        learner.label(),
                        colour(learner),
                        grid.lambdas(),
                        lambda -> effects.of(measure, grid, learner, lambda)))
                .toList();
        return plot(measure.key(), "", "λ", Effects.title(measure), false, lines);
    }

    private Figure againstNoise(int load, double lambda) {
        List<Double> noise = results.study().sampling().noise();
        List<Measure> recalls = Measure.recalls(results.study().sampling());
        List<Plot.Line> lines = grid.learners().stream()
                .map(learner -> measured(
                        learner.label(),
                        colour(learner),
                        noise,
                        level -> estimate(recalls.get(noise.indexOf(level)), new Cell(grid, load, lambda, learner))))
                .toList();
        String name = load + "-patterns" + (lambda == 0 ? "" : "-lambda-" + Words.number(lambda));
        return plot(name, ", " + load + " patterns" + suffix(lambda), "noise", "exact recall", true, lines);
    }

    private Figure againstLoad(Measure measure, List<Plot.Line> theory) {
        List<Plot.Line> lines = new ArrayList<>();
        for (double lambda : grid.lambdas()) {
            for (Learner learner : grid.learners()) {
                lines.add(measured(
                        learner.label() + suffix(lambda),
                        lines.size(),
                        grid.loads(),
                        load -> estimate(measure, new Cell(grid, load, lambda, learner))));
            }
        }
        lines.addAll(theory);
        boolean shares = measure.scale() == Measure.Scale.SHARE && !measure.equals(Measure.UNSTABLE_BITS);
        return plot(measure.key(), "", "patterns", measure.title(), shares, lines);
    }

    private Stream<Figure> capacity() {
        Theory theory = Theory.of(grid);
        List<Plot.Line> patterns = new ArrayList<>(List.of(hebbCurve(theory::stablePatterns)));
        for (Learner learner : grid.learners()) {
            theory.limit(learner.rule()).ifPresent(mark -> patterns.add(upright(mark, colour(learner))));
        }
        return Stream.of(
                againstLoad(Measure.STABLE, patterns),
                againstLoad(Measure.UNSTABLE_BITS, List.of(hebbCurve(theory::unstableBits))));
    }

    private static Plot.Line upright(Theory.Limit limit, int colour) {
        List<Plot.Point> ends = List.of(new Plot.Point(limit.patterns(), 0, 0), new Plot.Point(limit.patterns(), 1, 0));
        return new Plot.Line(limit.label(), colour, false, ends);
    }

    private Plot.Line hebbCurve(DoubleUnaryOperator curve) {
        int most = grid.loads().get(grid.loads().size() - 1);
        List<Plot.Point> points = IntStream.rangeClosed(1, CURVE_POINTS)
                .mapToDouble(step -> 1 + (most - 1.0) * step / CURVE_POINTS)
                .mapToObj(load -> new Plot.Point(load, curve.applyAsDouble(load), 0))
                .toList();
        return new Plot.Line("Hebb in theory", colour(Learner.of(Rule.HEBB)), false, points);
    }

    private <X extends Number> Plot.Line measured(
            String label, int colour, List<X> xs, Function<X, Optional<Estimate>> y) {
        List<Plot.Point> points = xs.stream()
                .flatMap(
                        x -> y
                                .apply(x)
                                .map(value -> new Plot.Point(x.doubleValue(), value.value(), value.longerArm()))
                                .stream())
                .toList();
        return new Plot.Line(label, colour, true, points);
    }

    private Optional<Estimate> estimate(Measure measure, Cell cell) {
        return measure.estimate(cell, results.of(cell).values());
    }

    private Figure plot(String name, String detail, String x, String y, boolean shares, List<Plot.Line> lines) {
        Plot.Scale scale = shares ? Plot.Scale.SHARES : Plot.Scale.FITTED;
        return new Figure(
                grid.name() + "-" + name.replace('_', '-'), new Plot(grid.title() + detail, x, y, scale, lines));
    }

    private int colour(Learner learner) {
        return Math.max(0, grid.learners().indexOf(learner));
    }

    private static String suffix(double lambda) {
        return lambda == 0 ? "" : ", λ = " + Words.number(lambda);
    }
}
