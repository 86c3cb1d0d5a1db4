package sigmapi.study.report;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import sigmapi.text.Words;

/**
 * A table of estimates.
 *
 * @param keys the headings of the leading columns, which say what a row is
 */
record Sheet(String name, String title, List<String> keys, List<Column> columns, List<Row> rows) {
    private static final int CSV_DIGITS = 6;

    /** A column of estimates. Its group, such as a rule, may be empty. */
    record Column(String group, String key, String title) {
        String header() {
            return (group.isEmpty() ? "" : group.toLowerCase(Locale.ROOT).replaceAll("[ ,]+", "_") + "_") + key;
        }
    }

    record Row(List<String> keys, List<Optional<Estimate>> values) {}

    /** Each column that has intervals is followed by their bounds, as NAME_low and NAME_high. */
    String csv() throws IOException {
        List<Boolean> bounded = IntStream.range(0, columns.size())
                .mapToObj(c -> rows.stream()
                        .flatMap(row -> row.values().get(c).stream())
                        .anyMatch(Estimate::hasInterval))
                .toList();
        List<String> header = new ArrayList<>(keys);
        for (int c = 0; c < columns.size(); c++) {
            String column = columns.get(c).header();
            header.addAll(bounded.get(c) ? List.of(column, column + "_low", column + "_high") : List.of(column));
        }
        StringWriter text = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(text)) {
            csv.writeRecord(header);
            rows.forEach(row -> csv.writeRecord(fields(row, bounded)));
        }
        return text.toString();
    }

    private static List<String> fields(Row row, List<Boolean> bounded) {
        List<String> fields = new ArrayList<>(row.keys());
        for (int c = 0; c < bounded.size(); c++) {
            Estimate estimate = row.values().get(c).orElse(Estimate.bare(Double.NaN));
            fields.add(field(estimate.value()));
            if (bounded.get(c)) {
                fields.addAll(List.of(field(estimate.low()), field(estimate.high())));
            }
        }
        return fields;
    }

    private static String field(double value) {
        return Double.isNaN(value) ? "" : Words.number(value, CSV_DIGITS);
    }
}
