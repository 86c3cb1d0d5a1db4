package sigmapi.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sigmapi.Memory;
import sigmapi.Recall;
import sigmapi.Training;
import sigmapi.io.PatternFile;
import sigmapi.model.Patterns;
import sigmapi.model.Rule;
import sigmapi.text.Words;

@Command(
        name = "demo",
        description = "Store an alphabet, damage some letters and watch them come back.",
        footer = {"%nExamples:", "  sigmapi demo", "  sigmapi demo --noise 0.2 --seed 7"})
final class DemoCommand implements Subcommand {
    private static final String ALPHABET = "alphabet.txt";
    private static final int COLUMNS = 10;
    private static final String WORD = "SIGMAPI";
    private static final int MARGIN = 4;
    private static final int COPIES = 10;

    @Option(names = "--noise", paramLabel = "P", description = "Flip each pixel with probability P (default: 0.1).")
    double noise = 0.1;

    @Mixin
    BackendOptions where;

    @Override
    public int run(Terminal terminal) {
        Patterns letters = alphabet();
        Patterns damaged = word(letters).withNoise(noise, where.seed);
        Gallery gallery = Gallery.on(terminal, COLUMNS);
        try (Training classical = trainClassical(letters);
                Training higher = where.trainer().margin(MARGIN).train(letters)) {
            terminal.noteWhyNotCuda(higher.memory().placement());
            terminal.print("Two networks learn the " + letters.count() + " letters from A to Z, a neuron for each of "
                    + letters.neurons() + " pixels.");
            terminal.print("\nThen noise flips about " + Words.percent(noise) + " of the pixels of a word:");
            gallery.draw(damaged).forEach(terminal::print);

            terminal.print("\nThe classical Hopfield network (pairs of neurons, Hebb rule) loses a letter");
            terminal.print("as soon as it is taught " + firstOverload(letters) + ". Taught all " + letters.count()
                    + ", it holds " + classical.stable() + ", and recalls this:");
            gallery.draw(recall(classical.memory(), damaged)).forEach(terminal::print);

            terminal.print("\nWith triples of neurons and the perceptron rule, sigmapi holds " + higher.stable()
                    + " of " + letters.count());
            terminal.print("after " + Words.count(higher.epochs(), "epoch") + ", and recalls this:");
            gallery.draw(recall(higher.memory(), damaged)).forEach(terminal::print);

            terminal.print("\nOf " + COPIES * letters.count() + " noisy letters, the first restores "
                    + restored(classical.memory(), letters) + " exactly, and the second "
                    + restored(higher.memory(), letters) + ".");
            terminal.print("Next: sigmapi train examples/alphabet.txt -o alphabet.sigmapi --margin " + MARGIN);
        }
        return Exit.DONE;
    }

    private Training trainClassical(Patterns letters) {
        return where.trainer().rule(Rule.HEBB).sizes(2).train(letters);
    }

    /** The fewest letters, from A on, that the classical network cannot all hold. */
    private int firstOverload(Patterns letters) {
        for (int count = 1; count <= letters.count(); count++) {
            try (Training training = trainClassical(letters.slice(0, count))) {
                if (training.stable() < count) {
                    return count;
                }
            }
        }
        throw new IllegalStateException("the classical network holds the whole alphabet");
    }

    private long restored(Memory memory, Patterns letters) {
        Patterns copies = letters.select(IntStream.range(0, COPIES * letters.count())
                .map(copy -> copy % letters.count())
                .toArray());
        Patterns recalled = recall(memory, copies.withNoise(noise, where.seed));
        return IntStream.range(0, copies.count())
                .filter(p -> copies.distance(p, recalled, p) == 0)
                .count();
    }

    private static Patterns recall(Memory memory, Patterns probes) {
        return Recall.states(memory.recall(probes));
    }

    private static Patterns word(Patterns letters) {
        return letters.select(WORD.chars().map(letter -> letter - 'A').toArray());
    }

    /** The build copies examples/alphabet.txt beside this class. */
    static Patterns alphabet() {
        try (InputStream in = Objects.requireNonNull(DemoCommand.class.getResourceAsStream(ALPHABET), ALPHABET)) {
            return PatternFile.read(in, ALPHABET);
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }
}
