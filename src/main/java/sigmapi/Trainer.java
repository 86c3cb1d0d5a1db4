package sigmapi;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import sigmapi.engine.Lesson;
import sigmapi.model.Appearance;
import sigmapi.model.BadInputException;
import sigmapi.model.Checkpoint;
import sigmapi.model.CompleteSets;
import sigmapi.model.Dilation;
import sigmapi.model.ListedSets;
import sigmapi.model.Model;
import sigmapi.model.Numbers;
import sigmapi.model.Patterns;
import sigmapi.model.Provenance;
import sigmapi.model.Require;
import sigmapi.model.Rule;
import sigmapi.model.Start;
import sigmapi.model.Topology;

/**
 * Stores patterns in a network.
 *
 * <pre>{@code
 * try (Training training = new Trainer().margin(1).train(patterns)) {
 *     List<Recall> recalls = training.memory().recall(patterns.withNoise(0.05, 1));
 * }
 * }</pre>
 *
 * <p>By default it runs the perceptron rule on all sets of up to three neurons, undilated, with no margin, from zero,
 * for at most 1,000 epochs, on the backend and form that should be fastest. Each setter returns this trainer.
 */
public final class Trainer {
    /** The seed wherever none is given, so that a run repeats. */
    public static final long DEFAULT_SEED = 1;

    /** The epoch limit where none is given. */
    public static final int DEFAULT_MAX_EPOCHS = 1000;

    /** The epoch limit for labelled patterns where none is given. Longer training generalises no better. */
    public static final int LABELLED_EPOCHS = 30;

    private final Design design = new Design();
    private Planner planner = new Planner(Backend.AUTO, Form.AUTO);
    private Consumer<Progress> watcher = progress -> {};
    private BooleanSupplier cancelled = () -> false;
    private Optional<Checkpoints.Plan> checkpoints = Optional.empty();
    private Optional<Checkpoint> resumed = Optional.empty();
    private DoubleConsumer sizeCheck = bytes -> {};

    /** The Storkey and projection rules take all pairs, undilated. */
    public Trainer rule(Rule rule) {
        design.rule = rule;
        return this;
    }

    /** Uses all sets of 1 to order + 1 neurons. */
    public Trainer order(int order) {
        design.sets = Optional.of(neurons -> CompleteSets.ofOrder(neurons, order));
        return this;
    }

    /** Uses all sets of these sizes. */
    public Trainer sizes(int... sizes) {
        List<Integer> list = Arrays.stream(sizes).boxed().toList();
        design.sets = Optional.of(neurons -> new CompleteSets(neurons, list));
        return this;
    }

    /** Uses these sets, complete or {@link ListedSets listed}. */
    public Trainer sets(Topology sets) {
        design.sets = Optional.of(neurons -> sets);
        return this;
    }

    /** Keeps only this many of the complete sets of the chosen order or sizes, drawn by the seed. */
    public Trainer randomSets(long count) {
        design.randomSets = Optional.of(count);
        return this;
    }

    /** Seeds the draw of {@link #randomSets}. */
    public Trainer seed(long seed) {
        design.seed = seed;
        return this;
    }

    /** Dilates by λ times each neuron's mean over the patterns, which speeds up learning on correlated ones. */
    public Trainer lambda(double lambda) {
        design.lambda = lambda;
        return this;
    }

    /** Dilates by given α and d. */
    public Trainer dilation(Dilation dilation) {
        design.dilation = Optional.of(dilation);
        return this;
    }

    /** Demands fields of at least margin · gain. A margin of 1 takes about twice the epochs and widens the basins. */
    public Trainer margin(double margin) {
        design.margin = Optional.of(Require.fromZero("the margin", margin));
        return this;
    }

    /** Ends the perceptron rule after this many passes over the patterns, converged or not. */
    public Trainer maxEpochs(int epochs) {
        design.maxEpochs = Optional.of(Require.fromOne("the epoch limit", epochs));
        return this;
    }

    /** Starts the perceptron rule from the Hebb rule's weights. */
    public Trainer startFromHebb() {
        design.origin = new Design.Origin.Fresh(Start.HEBB);
        return this;
    }

    /** Starts the perceptron rule from these weights, one for each set in the order of the {@link Topology}. */
    public Trainer startFrom(Numbers weights) {
        design.origin = new Design.Origin.Given(weights);
        return this;
    }

    /** Trains a model further, on its own patterns or on others, keeping its sets and its dilation. */
    public Trainer startFrom(Model model) {
        design.origin = new Design.Origin.Earlier(model);
        return this;
    }

    /** Leaves out the later pattern of each {@link Conflict}, in place of throwing a {@link ConflictException}. */
    public Trainer dropConflicts(boolean drop) {
        design.dropConflicts = drop;
        return this;
    }

    /** Has the model remember the patterns' shape, names and threshold, as their reader found them. */
    public Trainer appearance(Appearance appearance) {
        design.appearance = appearance;
        return this;
    }

    /**
     * Gives each pattern a label, for a {@code sigmapi.classify.Classifier}. The network gains output neurons that carry
     * the labels' codes. The margin and the epoch limit get defaults of their own, conflicts are always left out, and
     * the training need not converge.
     */
    public Trainer labels(List<String> labels) {
        design.labels = Optional.of(List.copyOf(labels));
        return this;
    }

    /** Any but {@link Backend#AUTO} gives that backend, or a {@link BadInputException} with the cause. */
    public Trainer backend(Backend backend) {
        planner = new Planner(backend, planner.form());
        return this;
    }

    /** Any but {@link Form#AUTO} gives that form, or a {@link BadInputException} with the cause. */
    public Trainer form(Form form) {
        planner = new Planner(planner.backend(), form);
        return this;
    }

    /** Passes every step on, in batches about ten times a second, on the training thread. */
    public Trainer watch(Consumer<Progress> progress) {
        watcher = progress;
        return this;
    }

    /** Ends the training, with a whole model, once this is true. Interrupting the thread does the same. */
    public Trainer cancelWhen(BooleanSupplier condition) {
        cancelled = condition;
        return this;
    }

    /**
     * Passes on a checkpoint when the training is cancelled, and along the way: at most once in the interval, and so
     * seldom that checkpoints cost under 5% of the time. Each is valid during the call, on the training thread.
     */
    public Trainer checkpoints(Duration interval, Consumer<Checkpoint> taker) {
        checkpoints = Optional.of(new Checkpoints.Plan(interval, taker));
        return this;
    }

    /**
     * Goes on from a checkpoint, to the same end as an unbroken training. The patterns and settings must be those of
     * its run, except for the backend, the form and the epoch limit.
     */
    public Trainer resume(Checkpoint checkpoint) {
        resumed = Optional.of(checkpoint);
        return this;
    }

    /**
     * Tells the check, before any long work, the least bytes that the model's file will take. If it throws a {@link
     * BadInputException}, another form is tried where one is allowed.
     */
    public Trainer checkSize(DoubleConsumer check) {
        sizeCheck = check;
        return this;
    }

    /**
     * Trains a network on the patterns.
     *
     * @throws BadInputException before any long work, if the settings, the patterns or the memory do not allow it
     */
    public Training train(Patterns patterns) {
        long start = System.nanoTime();
        Design.Draft draft = draft(patterns);
        try (TrainingRun run = new TrainingRun(planner, draft.model(), resumed, sizeCheck)) {
            Training training = finish(draft, run, start);
            run.handOver();
            return training;
        }
    }

    /** The model as it stands before the first step. */
    Design.Draft draft(Patterns patterns) {
        return design.draft(patterns);
    }

    Planner planner() {
        return planner;
    }

    static Planner.Placed open(Planner planner, Model model) {
        return open(planner, model, any -> {});
    }

    static Planner.Placed open(Planner planner, Model model, Consumer<Form> admission) {
        Provenance settings = model.provenance();
        Lesson lesson = new Lesson(model.network(), model.patterns(), settings.margin());
        CostModel.Job job = CostModel.Job.training(model);
        return planner.open(model.network(), lesson, new CostModel(model.network(), job)::seconds, admission);
    }

    private Training finish(Design.Draft draft, TrainingRun run, long start) {
        Patterns patterns = draft.model().patterns();
        Provenance settings = draft.model().provenance();
        boolean perceptron = settings.rule() == Rule.PERCEPTRON;
        Epochs.End end =
                perceptron ? run.learn(watcher, cancelled, checkpoints) : Epochs.End.of(Training.Outcome.CONVERGED);
        boolean converged = end.outcome() == Training.Outcome.CONVERGED;
        Memory memory = run.memory(converged);
        int stable = perceptron && converged ? patterns.count() : countStable(memory, patterns);
        Duration time = Duration.ofNanos(System.nanoTime() - start);
        return new Training(memory, end.outcome(), end.limit(), stable, draft.dropped(), time);
    }

    private static int countStable(Memory memory, Patterns patterns) {
        return (int) Arrays.stream(memory.unstableNeurons(patterns))
                .filter(neurons -> neurons == 0)
                .count();
    }
}
