package sigmapi;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import sigmapi.model.BadInputException;
import sigmapi.model.Checkpoint;
import sigmapi.model.Model;
import sigmapi.model.Rule;
import sigmapi.model.Weights;
import sigmapi.model.Width;

/** One training, from its start or from a checkpoint. It owns the engine, which it may change on the way. */
final class Session implements AutoCloseable {
    private final Planner planner;
    private final Model start;
    private final DoubleConsumer sizeCheck;
    private Planner.Placed placed;
    private Epochs.Position position;
    private boolean handedOver;

    Session(Planner planner, Model start, Optional<Checkpoint> from, DoubleConsumer sizeCheck) {
        from.ifPresent(checkpoint -> Resumption.requireSameRun(start, checkpoint));
        this.planner = planner;
        this.start = start;
        this.sizeCheck = sizeCheck;
        this.position = from.map(Epochs.Position::of).orElse(Epochs.Position.START);
        this.placed = open(
                planner, from.map(Checkpoint::model).orElse(start).network().weights());
    }

    Epochs.End learn(Consumer<Progress> watcher, BooleanSupplier cancelled, Optional<Checkpoints.Plan> plan) {
        Optional<Checkpoints> checkpoints = plan.map(
                wanted -> new Checkpoints(wanted, start, placed.engine().bytes()));
        while (true) {
            Epochs epochs = new Epochs(placed, start, position);
            Consumer<Progress> keeper = progress -> {
                position = epochs.position();
                checkpoints.filter(Checkpoints::isDue).ifPresent(this::take);
            };
            Epochs.End end = epochs.run(start.provenance().maxEpochs(), watcher.andThen(keeper), cancelled);
            if (end.outcome() == Training.Outcome.CANCELLED) {
                checkpoints.ifPresent(this::take);
            }
            if (!epochs.outgrewOverlaps() || planner.form() != Form.AUTO) {
                return end;
            }
            try {
                moveToWeights();
            } catch (BadInputException refusal) {
                String both = OverlapPrecision.SPENT + ", and " + refusal.getMessage();
                return new Epochs.End(end.outcome(), end.steps(), Optional.of(both));
            }
        }
    }

    /** The trained network. It is this session's to close until {@link #handOver}. */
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

    private void moveToWeights() {
        Planner.Placed overlaps = placed;
        placed = open(
                new Planner(planner.backend(), Form.WEIGHTS), overlaps.engine().weights());
        overlaps.engine().close();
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
