package sigmapi.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sigmapi.Trainer;
import sigmapi.io.ModelFile;
import sigmapi.io.PatternData;
import sigmapi.io.SetsFile;
import sigmapi.model.BadInputException;
import sigmapi.model.LabelCodes;
import sigmapi.model.ListedSets;
import sigmapi.model.Rule;

/** The options that shape a network and its training, for every command that trains. */
final class TrainOptions {
    @Option(
            names = "--rule",
            paramLabel = "NAME",
            description =
                    "perceptron (default) corrects the weights until all patterns hold; hebb takes one pass, and so do storkey and projection, which are pairwise.")
    Rule rule = Rule.PERCEPTRON;

    @Option(names = "--order", paramLabel = "R", description = "Use all sets of 1 to R+1 neurons (default: 2).")
    @Nullable
    Integer order;

    @Option(
            names = "--sizes",
            paramLabel = "K",
            split = GridOptions.COMMA,
            splitSynopsisLabel = ",",
            description = "Use all sets of these sizes.")
    int @Nullable [] sizes;

    @Option(
            names = "--sets",
            paramLabel = "FILE",
            description = "Use the sets in FILE, one a line, with an optional starting weight: 1 2 5: -4")
    @Nullable
    Path sets;

    @Option(names = "--random-sets", paramLabel = "N", description = "Use N random sets of that order or those sizes.")
    @Nullable
    Long randomSets;

    @Option(
            names = "--lambda",
            paramLabel = "L",
            description = "Dilate by L times each neuron's mean (default: 0). 1 learns similar patterns sooner.")
    double lambda;

    @Option(
            names = "--margin",
            paramLabel = "M",
            description =
                    "Demand fields of M times the gain (default: 0, or 16 to 64 with labels). 1 restores more noise.")
    @Nullable
    Double margin;

    @Option(
            names = "--init",
            paramLabel = "START",
            description = "Start from zero (default), from hebb, or from a model, keeping its sets and dilation.")
    @Nullable
    String init;

    @Option(
            names = "--max-epochs",
            paramLabel = "N",
            description = "Stop after N passes (default: 1000, or " + Trainer.LABELLED_EPOCHS + " with labels).")
    @Nullable
    Integer maxEpochs;

    @Option(names = "--drop-conflicts", description = "Of two patterns that cannot both be stored, keep the earlier.")
    boolean dropConflicts;

    @Mixin
    BackendOptions where;

    /** Runs the job with a trainer that is set up for these patterns. A starting model is open while it runs. */
    <T> T withTrainer(PatternData data, Function<Trainer, T> job) {
        Trainer trainer = where.trainer().rule(rule).lambda(lambda).dropConflicts(dropConflicts);
        Optional.ofNullable(margin).ifPresent(trainer::margin);
        Optional.ofNullable(maxEpochs).ifPresent(trainer::maxEpochs);
        int neurons = data.patterns().neurons();
        if (!data.labels().isEmpty()) {
            trainer.labels(data.labels());
        }
        chooseSets(
                trainer,
                () -> neurons
                        + (data.labels().isEmpty()
                                ? 0
                                : LabelCodes.of(data.labels(), neurons).outputs()));
        Optional<Path> model = startingModel();
        if (model.isEmpty()) {
            return job.apply("hebb".equalsIgnoreCase(init) ? trainer.startFromHebb() : trainer);
        }
        if (!Files.exists(model.get())) {
            throw new BadInputException("--init is " + init + ", which is no file: give zero, hebb or a model");
        }
        try (ModelFile file = ModelFile.open(model.get())) {
            return job.apply(trainer.startFrom(file.model()));
        }
    }

    Optional<Path> startingModel() {
        boolean named = init == null || init.equalsIgnoreCase("zero") || init.equalsIgnoreCase("hebb");
        return named ? Optional.empty() : Optional.of(Path.of(init));
    }

    private void chooseSets(Trainer trainer, IntSupplier neurons) {
        if (Stream.of(order, sizes, sets).filter(given -> given != null).count() > 1) {
            throw new BadInputException("--order, --sizes and --sets each choose the sets: give only one of them");
        }
        if (order != null) {
            trainer.order(order);
        }
        if (sizes != null) {
            trainer.sizes(sizes);
        }
        if (randomSets != null) {
            trainer.randomSets(randomSets);
        }
        if (sets != null) {
            useListed(trainer, SetsFile.read(sets, neurons.getAsInt()));
        }
    }

    /** An explicit --init zero or --init hebb takes only the sets from the file. */
    private void useListed(Trainer trainer, ListedSets.Weighted listed) {
        trainer.sets(listed.sets());
        if (init == null && listed.weights().peak() > 0) {
            trainer.startFrom(listed.weights());
        }
    }
}
