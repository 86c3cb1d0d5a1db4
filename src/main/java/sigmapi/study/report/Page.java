package sigmapi.study.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import sigmapi.study.Sampling;
import sigmapi.text.Words;

/** What the template report.html shows. The template library escapes every text. */
record Page(
        String title,
        String introduction,
        String command,
        List<Setting> settings,
        List<String> missing,
        List<Section> sections) {

    private static final int SHOWN_DIGITS = 3;

    record Setting(String name, String value) {}

    /** A picture as Base64 of its PNG, with its text for screen readers. */
    record Picture(String text, String base64) {}

    record Group(String label, long span) {}

    record Value(String value, String interval) {}

    record Line(List<String> keys, List<Value> values) {}

    record Section(Sheet sheet, List<Picture> pictures) {
        /** The upper row of headings, if the columns come in groups. */
        List<Group> groups() {
            return sheet.columns().stream()
                    .map(Sheet.Column::group)
                    .filter(group -> !group.isEmpty())
                    .collect(Collectors.groupingBy(group -> group, LinkedHashMap::new, Collectors.counting()))
                    .entrySet()
                    .stream()
                    .map(group -> new Group(group.getKey(), group.getValue()))
                    .toList();
        }

        int keyCount() {
            return sheet.keys().size();
        }

        List<Line> lines() {
            return sheet.rows().stream()
                    .map(row -> new Line(
                            row.keys(), row.values().stream().map(Page::value).toList()))
                    .toList();
        }
    }

    static List<Setting> settings(Sampling sampling) {
        String noise = sampling.noise().stream().map(Words::percent).collect(Collectors.joining(", "));
        return List.of(
                new Setting("Trials of each cell", sampling.seeds() + ", drawn from seed " + sampling.seed()),
                new Setting("Epoch limit", String.valueOf(sampling.maxEpochs())),
                new Setting(
                        "Recall",
                        noise.isEmpty()
                                ? "not measured"
                                : "cyclic, " + sampling.probes() + " probes a trial at each noise level: " + noise));
    }

    String html() throws IOException {
        try (Reader template =
                new InputStreamReader(Objects.requireNonNull(Page.class.getResourceAsStream("report.html")), UTF_8)) {
            return Mustache.compiler()
                    .emptyStringIsFalse(true)
                    .compile(template)
                    .execute(this);
        }
    }

    private static Value value(Optional<Estimate> estimate) {
        return estimate.map(known -> new Value(
                        shown(known.value()),
                        known.hasInterval() ? shown(known.low()) + " to " + shown(known.high()) : ""))
                .orElse(new Value("", ""));
    }

    /** Only all is shown as 1. */
    private static String shown(double value) {
        return Words.number(value > 0.999 && value < 1 ? 0.999 : value, SHOWN_DIGITS);
    }
}
