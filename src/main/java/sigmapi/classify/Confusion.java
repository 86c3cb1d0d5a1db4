package sigmapi.classify;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sigmapi.model.BadInputException;
import sigmapi.model.LabelCodes;

/** How predictions compare with the true labels. */
public final class Confusion {
    private record Pair(String truth, String prediction) {}

    private final List<String> predictable;
    private final List<String> truths;
    private final Map<Pair, Integer> counts = new HashMap<>();
    private final int total;

    public Confusion(LabelCodes labels, List<String> truths, List<Prediction> predictions) {
        if (truths.size() != predictions.size() || truths.isEmpty()) {
            throw new BadInputException(
                    "there are " + truths.size() + " labels for " + predictions.size() + " inputs: give one for each");
        }
        this.predictable = labels.names();
        this.truths =
                Stream.concat(predictable.stream(), truths.stream()).distinct().toList();
        this.total = truths.size();
        IntStream.range(0, total)
                .forEach(i ->
                        counts.merge(new Pair(truths.get(i), predictions.get(i).label()), 1, Integer::sum));
    }

    /** The model's labels. */
    public List<String> predictable() {
        return predictable;
    }

    /** The model's labels, and then those true ones that it has never learnt. */
    public List<String> truths() {
        return truths;
    }

    /** How many inputs of this true label got that prediction. */
    public int count(String truth, String prediction) {
        return counts.getOrDefault(new Pair(truth, prediction), 0);
    }

    public int correct() {
        return predictable.stream().mapToInt(label -> count(label, label)).sum();
    }

    public int total() {
        return total;
    }

    /** The share of inputs that got their true label. */
    public double accuracy() {
        return (double) correct() / total;
    }
}
