package sigmapi.study.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import sigmapi.study.Cell;
import sigmapi.study.Grid;
import sigmapi.study.Learner;
import sigmapi.study.Outcome;
import sigmapi.study.Results;
import sigmapi.text.Words;

/**
 * What λ does, beside λ = 0. Both faced the same patterns and probes, so each seed gives one paired difference,
 * averaged over the loads. Steps are compared by their ratio, and all else by the difference.
 */
record Effects(Results results) {
    Sheet sheet() {
        List<Measure> measures = new ArrayList<>(List.of(Measure.STEPS, Measure.STABLE));
        measures.addAll(Measure.recalls(results.study().sampling()));
        List<Sheet.Row> rows = new ArrayList<>();
        for (Grid grid : results.study().grids()) {
            for (Learner learner : grid.learners()) {
                grid.lambdas().stream()
                        .filter(lambda -> lambda > 0)
                        .forEach(lambda -> rows.add(new Sheet.Row(
                                List.of(grid.name(), learner.label(), Words.number(lambda)),
                                measures.stream()
                                        .map(measure -> of(measure, grid, learner, lambda))
                                        .toList())));
            }
        }
        List<Sheet.Column> columns = measures.stream()
                .map(measure ->
                        new Sheet.Column("", measure.key() + (isRatio(measure) ? "_ratio" : "_change"), title(measure)))
                .toList();
        return new Sheet("summary", "What λ changes, beside λ = 0", List.of("table", "rule", "lambda"), columns, rows);
    }

    static String title(Measure measure) {
        return (isRatio(measure) ? "ratio of " : "change in ") + measure.title();
    }

    Optional<Estimate> of(Measure measure, Grid grid, Learner learner, double lambda) {
        double[] bySeed = IntStream.range(0, results.study().sampling().seeds())
                .mapToObj(repeat -> grid.loads().stream()
                        .mapToDouble(load -> read(measure, new Cell(grid, load, lambda, learner), repeat)
                                - read(measure, new Cell(grid, load, 0, learner), repeat))
                        .filter(Double::isFinite)
                        .average())
                .flatMapToDouble(OptionalDouble::stream)
                .toArray();
        return Estimate.mean(bySeed).map(mean -> isRatio(measure) ? mean.map(Math::exp) : mean);
    }

    private double read(Measure measure, Cell cell, int repeat) {
        Outcome outcome = results.of(cell).get(repeat);
        double value = outcome == null ? Double.NaN : measure.reading().applyAsDouble(cell, outcome);
        return isRatio(measure) ? Math.log(value) : value;
    }

    private static boolean isRatio(Measure measure) {
        return measure.scale() == Measure.Scale.COUNT;
    }
}
