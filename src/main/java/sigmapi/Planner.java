package sigmapi;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToDoubleBiFunction;
import sigmapi.engine.Engine;
import sigmapi.engine.Headroom;
import sigmapi.engine.Lesson;
import sigmapi.engine.Provider;
import sigmapi.engine.cpu.CpuProvider;
import sigmapi.engine.cuda.CudaProvider;
import sigmapi.engine.precision.FreshRecall;
import sigmapi.engine.precision.OverlapLimits;
import sigmapi.engine.reference.ReferenceProvider;
import sigmapi.model.BadInputException;
import sigmapi.model.Network;

/** The one place that chooses a backend and a form: the fastest that is allowed, works here and fits. */
record Planner(Backend backend, Form form) {
    static final String CPU_IS_SOONER = "the CPU should be done sooner than CUDA, which takes a while to start";

    /** An open engine, with the learning steps that it can take before fields could stop being exact. */
    record Placed(Engine engine, Placement placement, long safeSteps) {}

    private record Choice(Backend backend, Form form) {}

    Placed open(Network network, Lesson lesson, CostModel.Job job) {
        return open(network, lesson, new CostModel(network, job)::seconds);
    }

    /** The same for a job that takes these seconds on each backend and form. */
    Placed open(Network network, Lesson lesson, ToDoubleBiFunction<Backend, Form> seconds) {
        return open(network, lesson, seconds, any -> {});
    }

    /** {@code admission} may refuse a form, before any long work, with a {@link BadInputException}. */
    Placed open(Network network, Lesson lesson, ToDoubleBiFunction<Backend, Form> seconds, Consumer<Form> admission) {
        OverlapLimits.requireMeaningful(network);
        List<Choice> choices = choices(network);
        choices.sort(Comparator.comparingDouble(choice -> seconds.applyAsDouble(choice.backend(), choice.form())));
        String whyNotCuda = CPU_IS_SOONER;
        List<BadInputException> refusals = new ArrayList<>();
        for (Choice choice : choices) {
            try {
                admission.accept(choice.form());
                boolean fellBack = backend == Backend.AUTO && choice.backend() != Backend.CUDA;
                return open(choice, network, lesson, fellBack ? Optional.of(whyNotCuda) : Optional.empty());
            } catch (BadInputException refusal) {
                if (backend == Backend.AUTO && choice.backend() == Backend.CUDA) {
                    whyNotCuda = String.valueOf(refusal.getMessage());
                } else {
                    refusals.add(refusal);
                }
            }
        }
        throw refusals.get(0);
    }

    private List<Choice> choices(Network network) {
        Optional<String> obstacle = form == Form.WEIGHTS ? Optional.empty() : OverlapLimits.obstacle(network);
        if (form == Form.OVERLAPS && obstacle.isPresent()) {
            throw new BadInputException("the overlap form " + obstacle.get() + ": use the weights form");
        }
        List<Form> forms = obstacle.isPresent() ? List.of(Form.WEIGHTS) : form.meanings();
        List<Choice> choices = new ArrayList<>();
        for (Backend candidate : backend == Backend.AUTO ? List.of(Backend.CPU, Backend.CUDA) : List.of(backend)) {
            for (Form allowed : forms) {
                choices.add(new Choice(candidate, allowed));
            }
        }
        return choices;
    }

    private static Placed open(Choice choice, Network network, Lesson lesson, Optional<String> whyNotCuda) {
        boolean overlaps = choice.form() == Form.OVERLAPS;
        long safeSteps = Headroom.steps(network, overlaps);
        if (safeSteps < 0) {
            throw new BadInputException("the fields of this network could grow too large to stay exact: "
                    + "use a lower order, fewer neurons or smaller weights");
        }
        Provider provider = provider(choice.backend());
        Engine engine = overlaps ? provider.overlapForm(network, lesson) : provider.weightsForm(network, lesson);
        if (!overlaps && !network.dilation().isPlain()) {
            engine = new FreshRecall(engine, network);
        }
        return new Placed(engine, new Placement(choice.backend(), choice.form(), whyNotCuda), safeSteps);
    }

    private static Provider provider(Backend backend) {
        return switch (backend) {
            case CUDA -> new CudaProvider();
            case CPU -> new CpuProvider();
            case REFERENCE -> new ReferenceProvider();
            case AUTO -> throw new IllegalArgumentException("auto is no backend of its own");
        };
    }
}
