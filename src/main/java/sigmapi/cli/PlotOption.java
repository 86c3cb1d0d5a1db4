package sigmapi.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sigmapi.Progress;
import sigmapi.model.BadInputException;
import sigmapi.model.Rule;
import sigmapi.pictures.LearningCurve;
import sigmapi.pictures.Png;

/** The --plot of `train`. Without it, nothing is recorded and no drawing code is loaded. */
final class PlotOption implements Consumer<Progress> {
    @Option(names = "--plot", paramLabel = "FILE", description = "Draw the learning curve, as PNG.")
    @Nullable
    Path path;

    private @Nullable LearningCurve curve;

    /** Refuses before any long work, and starts recording. */
    void prepare(Rule rule, List<Path> used) {
        if (path == null) {
            return;
        }
        if (rule != Rule.PERCEPTRON) {
            throw new BadInputException("only the perceptron rule has a learning curve: leave out --plot");
        }
        Outputs.checkPicture(path, used);
        used.add(path);
        curve = new LearningCurve();
    }

    @Override
    public void accept(Progress progress) {
        if (curve != null) {
            curve.accept(progress);
        }
    }

    void finish(Terminal terminal) {
        if (path == null || curve == null) {
            return;
        }
        if (curve.epochs().isEmpty()) {
            terminal.note("No step was taken, so " + path + " is not drawn.");
        } else {
            Png.write(curve.draw(), path);
        }
    }
}
