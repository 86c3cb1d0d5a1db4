package sigmapi.study;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import sigmapi.Memory;
import sigmapi.Recall;
import sigmapi.Trainer;
import sigmapi.Training;
import sigmapi.model.BadInputException;
import sigmapi.model.Dice;
import sigmapi.model.Patterns;

/**
 * One network, trained and probed. Its patterns and probes depend only on the study's seed, the source, the load and
 * the repeat, so all learners, sizes and λ face the very same ones and can be compared in pairs.
 *
 * @param number its place among the study's trials, from 0
 * @param repeat which of the cell's seeds it has, from 0
 */
public record Trial(int number, Cell cell, int repeat) {
    /** Runs the trial with a fresh trainer that has only its backend and form set. */
    public Outcome run(Study study, Trainer trainer) {
        Sampling sampling = study.sampling();
        long seed = Dice.draw(Dice.draw(sampling.seed(), cell.load()), repeat);
        Patterns patterns = cell.grid().source().draw(cell.load(), seed, study.own());
        cell.learner()
                .configure(trainer)
                .sizes(cell.grid().sizes().stream().mapToInt(size -> size).toArray())
                .lambda(cell.lambda())
                .maxEpochs(sampling.maxEpochs());
        try (Training training = trainer.train(patterns)) {
            if (training.outcome() == Training.Outcome.OUT_OF_ROOM
                    || training.outcome() == Training.Outcome.CANCELLED) {
                throw new BadInputException(training.limit().orElse("it was interrupted: run the study again"));
            }
            int[] unstable = training.memory().unstableNeurons(patterns);
            return new Outcome(
                    training.converged() && training.dropped().isEmpty(),
                    training.steps(),
                    (int) Arrays.stream(unstable).filter(bits -> bits == 0).count(),
                    Arrays.stream(unstable).asLongStream().sum(),
                    restored(training.memory(), patterns, sampling, seed));
        }
    }

    /** All levels go in one batch, which saves waits on a card. */
    private static List<Integer> restored(Memory memory, Patterns patterns, Sampling sampling, long seed) {
        if (sampling.noise().isEmpty()) {
            return List.of();
        }
        int probes = sampling.probes();
        Patterns originals = patterns.select(IntStream.range(0, probes)
                .map(probe -> (int) ((long) probe * patterns.count() / probes))
                .toArray());
        Patterns.Builder noisy = new Patterns.Builder(patterns.neurons());
        sampling.noise().forEach(level -> noisy.addAll(originals.withNoise(level, seed)));
        Patterns ends = Recall.states(memory.recall(noisy.build()));
        return IntStream.range(0, sampling.noise().size())
                .mapToObj(level -> (int) IntStream.range(0, probes)
                        .filter(probe -> originals.distance(probe, ends, level * probes + probe) == 0)
                        .count())
                .toList();
    }
}
