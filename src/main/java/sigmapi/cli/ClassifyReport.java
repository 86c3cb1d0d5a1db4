package sigmapi.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import sigmapi.Placement;
import sigmapi.classify.Confusion;
import sigmapi.classify.Prediction;
import sigmapi.io.PatternData;
import sigmapi.model.LabelCodes;
import sigmapi.text.Words;

/** What `classify` says about its inputs. */
final class ClassifyReport {
    /** A larger matrix suits no screen. */
    private static final int MOST_LABELS_SHOWN = 64;

    /** The fields of --json. The accuracy and the confusion are null unless the inputs have labels. */
    public record Results(
            List<String> labels,
            List<Double> confidences,
            @Nullable Double accuracy,
            @Nullable Matrix confusion,
            String backend,
            String form) {}

    /** Counts by true label, and within that by prediction. */
    public record Matrix(List<String> truths, List<String> predictions, List<List<Integer>> counts) {}

    private final PatternData data;
    private final List<Prediction> predictions;
    private final Placement placement;
    private final Optional<Confusion> confusion;

    ClassifyReport(LabelCodes labels, PatternData data, List<Prediction> predictions, Placement placement) {
        this.data = data;
        this.predictions = predictions;
        this.placement = placement;
        this.confusion = data.labels().isEmpty()
                ? Optional.empty()
                : Optional.of(new Confusion(labels, data.labels(), predictions));
    }

    Results results() {
        return new Results(
                predictions.stream().map(Prediction::label).toList(),
                predictions.stream().map(Prediction::confidence).toList(),
                confusion.map(Confusion::accuracy).orElse(null),
                confusion.map(ClassifyReport::matrix).orElse(null),
                placement.backend().toString(),
                placement.form().toString());
    }

    List<String> notes() {
        return confusion.stream()
                .filter(found -> found.truths().size() > found.predictable().size())
                .map(found -> "The model has not learnt "
                        + Words.count(
                                found.truths().size() - found.predictable().size(), "label")
                        + " of the inputs, such as \""
                        + found.truths().get(found.predictable().size())
                        + "\". Those inputs count as wrong.")
                .toList();
    }

    List<String> lines() {
        List<String> lines = new ArrayList<>();
        for (int p = 0; p < predictions.size(); p++) {
            Prediction prediction = predictions.get(p);
            boolean wrong = confusion.isPresent() && !data.labels().get(p).equals(prediction.label());
            lines.add(data.appearance().name(p).orElse("Input " + (p + 1)) + ": " + prediction.label()
                    + " (confidence " + Words.number(Math.rint(100 * prediction.confidence()) / 100) + ")"
                    + (wrong ? ", but labelled " + data.labels().get(p) : ""));
        }
        confusion.ifPresent(found -> {
            lines.add("");
            lines.addAll(table(found));
            lines.add("Accuracy: " + Words.percentDown(found.accuracy()) + " (" + Words.grouped(found.correct())
                    + " of " + Words.grouped(found.total()) + ")");
        });
        return lines;
    }

    private static Matrix matrix(Confusion found) {
        List<List<Integer>> counts = found.truths().stream()
                .map(truth -> found.predictable().stream()
                        .map(prediction -> found.count(truth, prediction))
                        .toList())
                .toList();
        return new Matrix(found.truths(), found.predictable(), counts);
    }

    private static List<String> table(Confusion found) {
        if (found.truths().size() > MOST_LABELS_SHOWN) {
            return List.of("The confusion matrix is too large to show: --json has it.");
        }
        List<String> lines = new ArrayList<>();
        lines.add("Confusion matrix, with a row for each true label and a column for each prediction:");
        lines.add(row(found, "", prediction -> prediction));
        for (String truth : found.truths()) {
            lines.add(row(found, truth, prediction -> String.valueOf(found.count(truth, prediction))));
        }
        return lines;
    }

    private static String row(Confusion found, String head, Function<String, String> cell) {
        int headWidth = found.truths().stream().mapToInt(String::length).max().orElse(0);
        int digits = String.valueOf(found.total()).length();
        return found.predictable().stream()
                .map(label -> padded(cell.apply(label), 2 + Math.max(digits, label.length())))
                .collect(Collectors.joining("", padded(head, headWidth), ""));
    }

    private static String padded(String text, int width) {
        return " ".repeat(width - text.length()) + text;
    }
}
