import java.nio.file.Path;
import sigmapi.Trainer;
import sigmapi.Training;
import sigmapi.io.ModelFile;
import sigmapi.io.PatternFile;
import sigmapi.model.Patterns;

/** The README's example. Run it from the folder that holds examples/. */
public final class Example {
    private Example() {}

    public static void main(String[] arguments) {
        Patterns letters = PatternFile.read(Path.of("examples/alphabet.txt"));
        try (Training training = new Trainer().margin(1).train(letters)) {
            training.memory().recall(letters.withNoise(0.1, 1)).forEach(recall -> System.out.println(recall.match()));
            ModelFile.write(training.model(), Path.of("alphabet.sigmapi"));
        }
    }
}
