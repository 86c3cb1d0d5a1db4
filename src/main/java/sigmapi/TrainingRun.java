package sigmapi;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import sigmapi.engine.cuda.CudaProvider;
import sigmapi.engine.precision.OverlapPrecision;
import sigmapi.model.BadInputException;
import sigmapi.model.Checkpoint;
import sigmapi.model.Model;
import sigmapi.model.Rule;
import sigmapi.model.Weights;
import sigmapi.model.Width;

/** One training, from its start or from a checkpoint. It owns the engine, which it may change on the way. */
final class TrainingRun implements AutoCloseable {
    private static final double FIRST_LOOK_SECONDS = 0.4;

    private final Planner planner;
    private final Model start;
    private final DoubleConsumer sizeCheck;
    private Planner.Placed placed;
    private Epochs.Position position;
    private boolean handedOver;
    /** When to ask again whether CUDA would pay. */
    private double nextLook;

    TrainingRun(Planner planner, Model start, Optional<Checkpoint> from, DoubleConsumer sizeCheck) {
        from.ifPresent(checkpoint -> Resumption.requireSameRun(start, checkpoint));
        this.planner = planner;
        this.start = start;
        this.sizeCheck = sizeCheck;
        this.position = from.map(Epochs.Position::of).orElse(Epochs.Position.START);
        this.placed = open(
                planner, from.map(Checkpoint::model).orElse(start).network().weights());
        // Other networks stay where they are, so that their last bits do not depend on the clock.
        boolean mayMove =
                start.network().isExact() && placed.placement().whyNotCuda().equals(Optional.of(Planner.CPU_IS_SOONER));
        this.nextLook = mayMove ? FIRST_LOOK_SECONDS : Double.POSITIVE_INFINITY;
    }

    Epochs.End learn(Consumer<Progress> watcher, BooleanSupplier cancelled, Optional<Checkpoints.Plan> plan) {
        Optional<Checkpoints> checkpoints = plan.map(
                wanted -> new Checkpoints(wanted, start, placed.engine().bytes()));
        long began = System.nanoTime();
        long stepsBefore = position.steps();
        Epochs epochs = new Epochs(placed, start, position);
        while (true) {
            Optional<Epochs.End> end = epochs.advance(start.provenance().maxEpochs(), watcher, cancelled);
            position = epochs.position();
            if (end.isEmpty()) {
                checkpoints.filter(Checkpoints::isDue).ifPresent(this::take);
                if (!epochs.hasConverged() && cudaWouldPay(position.steps() - stepsBefore, began) && movedToCuda()) {
                    epochs = new Epochs(placed, start, position);
                }
            } else if (epochs.outgrewOverlaps() && planner.form() == Form.AUTO) {
                try {
                    move(new Planner(planner.backend(), Form.WEIGHTS));
                } catch (BadInputException refusal) {
                    return Epochs.End.outOfRoom(OverlapPrecision.SPENT + ", and " + refusal.getMessage());
                }
                epochs = new Epochs(placed, start, position);
            } else {
                if (end.get().outcome() == Training.Outcome.CANCELLED) {
                    checkpoints.ifPresent(this::take);
                }
                return end.get();
            }
        }
    }

    /** The trained network. It is this run's to close until {@link #handOver}. */
    Memory memory(boolean converged) {
        return new Memory(placed.engine(), placed.placement(), model(converged));
    }

    void handOver() {
        handedOver = true;
    }

    @Override
    public void close() {
        if (!handedOver) {
            placed.engine().close();
        }
    }

    private void take(Checkpoints checkpoints) {
        checkpoints.take(model(false).withWeights(placed.engine().weights()), position);
    }

    private Model model(boolean converged) {
        return start.withProvenance(start.provenance().after(position.steps(), converged));
    }

    /** Nobody knows the epochs beforehand, so a run that has lasted is taken to have twice as long still to go. */
    private boolean cudaWouldPay(long steps, long began) {
        double seconds = (double) (System.nanoTime() - began) / 1e9;
        if (seconds < nextLook) {
            return false;
        }
        nextLook = 2 * seconds;
        double stepsLeft =
                (double) start.provenance().maxEpochs() * start.patterns().count() - (double) position.steps();
        double ahead = Math.min(2.0 * steps, stepsLeft);
        CostModel costs = new CostModel(start.network(), new CostModel.Job(ahead, 0, false));
        return costs.seconds(Backend.CUDA, placed.placement().form()) < seconds * ahead / (double) steps;
    }

    /** Sizing the move reads all weights, so it is only tried where CUDA works. */
    private boolean movedToCuda() {
        nextLook = Double.POSITIVE_INFINITY;
        try {
            CudaProvider.requireCard();
            move(new Planner(Backend.CUDA, planner.form()));
            return true;
        } catch (BadInputException refusal) {
            Optional<String> why = Optional.ofNullable(refusal.getMessage());
            Placement here = new Placement(Backend.CPU, placed.placement().form(), why);
            placed = new Planner.Placed(placed.engine(), here, placed.safeSteps());
            return false;
        }
    }

    private void move(Planner chooser) {
        Planner.Placed before = placed;
        placed = open(chooser, before.engine().weights());
        before.engine().close();
    }

    private Planner.Placed open(Planner chooser, Weights weights) {
        Model model = start.withWeights(weights);
        return Trainer.open(chooser, model, form -> sizeCheck.accept(leastBytes(model, form)));
    }

    /** Whole numbers may come to need more than one byte each, which only the training can tell. */
    private static double leastBytes(Model model, Form form) {
        double patterns = (double) model.patterns().words().limit() * Long.BYTES;
        if (form == Form.OVERLAPS && model.network().weights() instanceof Weights.Sums sums) {
            return patterns
                    + (model.provenance().rule() == Rule.HEBB
                            ? 0
                            : sums.errorSums().size());
        }
        Width width = model.network().isExact() ? Width.INT8 : Width.FLOAT64;
        return patterns + model.network().topology().exactCount().doubleValue() * width.bytes();
    }
}
