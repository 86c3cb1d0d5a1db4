package sigmapi.study.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import sigmapi.study.Cell;
import sigmapi.study.Grid;
import sigmapi.study.Learner;
import sigmapi.study.Results;
import sigmapi.study.Studies;
import sigmapi.study.Study;
import sigmapi.text.Words;

/** Lays a grid's results out as a table. */
record Tables(Results results) {
    private record Column(Sheet.Column heading, Function<Cell, Optional<Estimate>> value) {}

    Sheet of(Grid grid) {
        return results.study().kind() == Study.Kind.THESIS ? rulesSideBySide(grid) : rowForEachRule(grid);
    }

    private Sheet rulesSideBySide(Grid grid) {
        List<Column> columns = new ArrayList<>();
        for (Learner learner : grid.learners()) {
            for (Measure measure : measures(learner.iterates(), false)) {
                columns.add(new Column(
                        new Sheet.Column(learner.label(), measure.key(), measure.title()),
                        row -> estimate(measure, new Cell(grid, row.load(), row.lambda(), learner))));
            }
        }
        List<Sheet.Row> rows = new ArrayList<>();
        for (int load : grid.loads()) {
            for (double lambda : grid.lambdas()) {
                List<Cell> cells = grid.learners().stream()
                        .map(learner -> new Cell(grid, load, lambda, learner))
                        .toList();
                int seeds = cells.stream()
                        .mapToInt(cell -> results.of(cell).size())
                        .min()
                        .orElseThrow();
                rows.add(row(cells.get(0), columns, String.valueOf(load), Words.number(lambda), String.valueOf(seeds)));
            }
        }
        return sheet(grid, List.of("patterns", "lambda", "seeds"), columns, rows);
    }

    private Sheet rowForEachRule(Grid grid) {
        List<Column> columns = new ArrayList<>();
        for (Measure measure : measures(grid.learners().stream().anyMatch(Learner::iterates), true)) {
            columns.add(
                    new Column(new Sheet.Column("", measure.key(), measure.title()), cell -> estimate(measure, cell)));
        }
        if (results.study().kind() == Study.Kind.CAPACITY) {
            columns.add(new Column(
                    new Sheet.Column("", "unstable_bits_theory", "unstable bits in theory"),
                    cell -> Theory.of(cell).map(theory -> Estimate.bare(theory.closestUnstableBits(cell.load())))));
        }
        if (grid.name().equals(Studies.TEXTBOOK_TABLE)) {
            columns.add(new Column(
                    new Sheet.Column("", "unstable_bits_textbook", "unstable bits in the textbook"),
                    cell -> Theory.published(cell).map(Estimate::bare)));
        }
        List<Sheet.Row> rows = grid.cells().stream()
                .map(cell -> row(
                        cell,
                        columns,
                        String.valueOf(cell.load()),
                        Words.number(cell.lambda()),
                        cell.learner().label(),
                        String.valueOf(results.of(cell).size())))
                .toList();
        return sheet(grid, List.of("patterns", "lambda", "rule", "seeds"), columns, rows);
    }

    private List<Measure> measures(boolean steps, boolean bits) {
        List<Measure> measures = new ArrayList<>(steps ? List.of(Measure.CONVERGED, Measure.STEPS) : List.of());
        measures.addAll(bits ? List.of(Measure.STABLE, Measure.UNSTABLE_BITS) : List.of(Measure.STABLE));
        measures.addAll(Measure.recalls(results.study().sampling()));
        return measures;
    }

    private Optional<Estimate> estimate(Measure measure, Cell cell) {
        return measure.estimate(cell, results.of(cell).values());
    }

    private static Sheet.Row row(Cell cell, List<Column> columns, String... keys) {
        return new Sheet.Row(
                List.of(keys),
                columns.stream().map(column -> column.value().apply(cell)).toList());
    }

    private static Sheet sheet(Grid grid, List<String> keys, List<Column> columns, List<Sheet.Row> rows) {
        return new Sheet(
                grid.name(),
                grid.title(),
                keys,
                columns.stream().map(Column::heading).toList(),
                rows);
    }
}
