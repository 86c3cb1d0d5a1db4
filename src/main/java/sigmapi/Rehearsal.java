package sigmapi;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import sigmapi.engine.Engine;
import sigmapi.model.BadInputException;
import sigmapi.model.Model;
import sigmapi.model.Patterns;
import sigmapi.text.Words;

/**
 * The training that a {@link Trainer} would do, with its engine laid open so that it can be checked or timed. It serves
 * {@code sigmapi.verify} and {@code sigmapi.bench}, and is internal like the engines.
 */
public final class Rehearsal {
    /** A backend that works here, and a name for what it runs on. */
    public record Machine(Backend backend, String device) {
        /** The CPU backend or the reference. */
        public static Machine onProcessor(Backend backend) {
            int cores = backend == Backend.CPU ? Runtime.getRuntime().availableProcessors() : 1;
            return new Machine(backend, Words.count(cores, "core"));
        }

        /** Whether the card is the tests' emulator, whose times mean nothing. */
        public boolean emulated() {
            return device.toLowerCase(Locale.ROOT).contains("emulator");
        }
    }

    /** A fresh engine, in the loop that every training runs. */
    public static final class Take implements AutoCloseable {
        private final Engine engine;
        private final Epochs epochs;

        private Take(Planner.Placed placed, Model start) {
            this.engine = placed.engine();
            this.epochs = new Epochs(placed, start, Epochs.Position.START);
        }

        public Engine engine() {
            return engine;
        }

        /** Goes on with the perceptron rule, at most to the end of this epoch. */
        public Training.Outcome learn(int lastEpoch, Consumer<Progress> watcher, BooleanSupplier cancelled) {
            Optional<Epochs.End> end = Optional.empty();
            while (end.isEmpty()) {
                end = epochs.advance(lastEpoch, watcher, cancelled);
            }
            return end.get().outcome();
        }

        /** The steps so far. */
        public long steps() {
            return epochs.position().steps();
        }

        @Override
        public void close() {
            engine.close();
        }
    }

    private final Planner asked;
    private final Model start;

    public Rehearsal(Trainer trainer, Patterns patterns) {
        this.asked = trainer.planner();
        this.start = trainer.draft(patterns).model();
    }

    /** The model before the first step. */
    public Model start() {
        return start;
    }

    /** The trainer's backend, which may be {@link Backend#AUTO}. */
    public Backend backend() {
        return asked.backend();
    }

    /** The forms that the trainer allows. */
    public List<Form> forms() {
        return asked.form().meanings();
    }

    /** Takes {@link Backend#AUTO} as CUDA whenever that works, and otherwise passes on a note that says why not. */
    public Machine preferringCuda(Consumer<String> notes) {
        if (backend() == Backend.CPU || backend() == Backend.REFERENCE) {
            return Machine.onProcessor(backend());
        }
        Devices devices = Devices.find();
        Optional<String> problem = devices.cudaProblem();
        if (problem.isEmpty()) {
            return new Machine(Backend.CUDA, devices.cards().get(0).name());
        }
        if (backend() == Backend.CUDA) {
            throw new BadInputException(problem.get());
        }
        notes.accept("CUDA is left out: " + problem.get());
        return Machine.onProcessor(Backend.CPU);
    }

    /** Starts the training, with the wrapper around its engine. */
    public Take open(Machine machine, Form form, UnaryOperator<Engine> wrapper) {
        Planner.Placed placed = Trainer.open(new Planner(machine.backend(), form), start);
        return new Take(
                new Planner.Placed(wrapper.apply(placed.engine()), placed.placement(), placed.safeSteps()), start);
    }
}
