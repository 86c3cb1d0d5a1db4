package sigmapi.pictures;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import sigmapi.Progress;
import sigmapi.model.BadInputException;

/** Watches a training, and draws its errors epoch by epoch. Give it to {@link sigmapi.Trainer#watch}. */
public final class LearningCurve implements Consumer<Progress> {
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

    /** The epochs that were watched, of which the last may be unfinished. */
    public List<Epoch> epochs() {
        return List.copyOf(epochs);
    }

    /** Errors fall through several powers of ten to 0, so they are drawn plus 1 on a logarithmic axis. */
    public BufferedImage draw() {
        if (epochs.isEmpty()) {
            throw new BadInputException("no learning step was taken, so there is no curve: use the perceptron rule");
        }
        List<Plot.Line> lines =
                List.of(line("wrong neurons", 0, Epoch::wrongNeurons), line("wrong patterns", 1, Epoch::wrongPatterns));
        return new Plot("Learning curve", "epoch", "1 + errors in the epoch", Plot.Scale.LOGARITHMIC, lines).draw();
    }

    private Plot.Line line(String label, int colour, ToDoubleFunction<Epoch> errors) {
        List<Plot.Point> points = epochs.stream()
                .map(epoch -> new Plot.Point((double) epoch.number(), 1 + errors.applyAsDouble(epoch), 0))
                .toList();
        return new Plot.Line(label, colour, true, points);
    }
}
