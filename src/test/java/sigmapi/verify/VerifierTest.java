package sigmapi.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import sigmapi.Backend;
import sigmapi.EngineChoice;
import sigmapi.Form;
import sigmapi.Samples;
import sigmapi.Trainer;
import sigmapi.engine.Course;
import sigmapi.engine.Engine;
import sigmapi.engine.Settled;
import sigmapi.model.BadInputException;
import sigmapi.model.Numbers;
import sigmapi.model.Patterns;
import sigmapi.model.Rule;
import sigmapi.model.Weights;

/** The verifier passes sound engines, and finds and places faults that are planted in them. */
class VerifierTest {
    private static final Patterns PATTERNS = Samples.storable(14, 20);
    private static final int STEPS = 60;
    private static final double AMPLE = 1e9;
    /** Enough for the reference to take about 15 steps. */
    private static final double SCANT = 1e5;

    private static final double NEXT_TO_NONE = 1;
    private static final double NO_HURRY = 1e6;

    static Stream<Arguments> efforts() {
        return EngineChoice.crossedWith(List.of(AMPLE, SCANT, NEXT_TO_NONE), terms -> false);
    }

    @ParameterizedTest(name = "{0} {1} terms")
    @MethodSource("efforts")
    void passesSoundEnginesAndSaysWhatItChecked(EngineChoice engine, double terms) {
        for (double lambda : new double[] {0, 1}) {
            Verdict.Check check = check(settings(engine).lambda(lambda), terms, sound -> sound);
            Coverage coverage = check.coverage();
            assertThat(check.difference()).isEmpty();
            assertThat(check.steps()).isEqualTo(STEPS);
            assertThat(coverage.sideBySide()).isEqualTo(terms > NEXT_TO_NONE);
            assertThat(coverage.referenceSteps() == STEPS).isEqualTo(terms == AMPLE);
            assertThat(coverage.sampledSteps() > 0).isEqualTo(terms < AMPLE);
            assertThat(coverage.retracedProbes()).isPositive();
            assertThat(coverage.recallModes())
                    .containsExactly("synchronous", "random order", "self-coupling", "temperature", "clamping");
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {AMPLE, NEXT_TO_NONE})
    void findsAStartFromOtherWeights(double terms) {
        Trainer hebb = EngineChoice.REFERENCE.trainer().rule(Rule.HEBB);
        assertThat(check(hebb, terms, sound -> sound).difference()).isEmpty();
        assertThat(check(hebb, terms, sound -> lastWeightOff(sound, 0, 1))
                        .difference()
                        .orElseThrow()
                        .toString())
                .startsWith("at the start: the weight of {12, 13, 14} is ");
    }

    @ParameterizedTest
    @CsvSource({"1, 0, 1", "23, 0, 1", "60, 0, 1", "23, 1, 1e-5", "23, 1, NaN"})
    void namesTheFirstStepAndSetThatDiffer(int step, double lambda, double offset) {
        Trainer trainer = settings(EngineChoice.REFERENCE).lambda(lambda);
        Difference difference = check(trainer, AMPLE, sound -> lastWeightOff(sound, step, offset))
                .difference()
                .orElseThrow();
        assertThat(difference.toString()).startsWith("step " + step + ": the weight of {12, 13, 14} is ");
    }

    static Stream<Arguments> faults() {
        List<Arguments> faults = List.of(
                fault("the field of neuron 14", sound -> fieldOff(sound, 13, 1)),
                fault("the field of neuron 3 ", sound -> fieldOff(sound, 2, Double.NaN)),
                fault("the field of neuron 3 ", sound -> fieldOff(sound, 2, Double.POSITIVE_INFINITY)),
                fault("the energy of", VerifierTest::energyOff),
                fault("the number of wrong neurons", VerifierTest::miscounting),
                fault("the weight of", VerifierTest::learningTwice),
                fault("", VerifierTest::droppingTheEndOfLongBatches),
                fault("of recalled probe", VerifierTest::notRecalling),
                fault("with random order", sound -> ignoring(sound, Course::shuffled)),
                fault("with self-coupling", sound -> ignoring(sound, course -> course.selfCoupling() > 0)),
                fault(
                        "with temperature",
                        sound -> ignoring(sound, course -> course.heat().sweeps() > 0)),
                fault(
                        "with clamping",
                        sound -> ignoring(sound, course -> course.clamped().isPresent())),
                fault("before synchronous sweep", VerifierTest::mixingUpBatches));
        return EngineChoice.all()
                .filter(engine -> engine.backend() == Backend.REFERENCE)
                .flatMap(engine -> Stream.of(AMPLE, NEXT_TO_NONE)
                        .flatMap(terms -> faults.stream()
                                .map(fault -> Arguments.of(engine, terms, fault.get()[0], fault.get()[1]))));
    }

    @ParameterizedTest(name = "{0} {1} terms: {2}", allowZeroInvocations = true)
    @MethodSource("faults")
    void findsAPlantedFault(EngineChoice engine, double terms, String what, UnaryOperator<Engine> fault) {
        assertThat(check(settings(engine), terms, fault)
                        .difference()
                        .orElseThrow()
                        .what())
                .contains(what);
    }

    @Test
    void namesTheBatchWhenNoSingleStepShowsTheFault() {
        Verdict.Check check = check(settings(EngineChoice.REFERENCE), AMPLE, VerifierTest::droppingTheEndOfLongBatches);
        assertThat(check.difference().orElseThrow().toString()).startsWith("steps 5 to 13: ");
    }

    @Test
    void checksEveryFormThatApplies() {
        Trainer trainer = new Trainer().backend(Backend.REFERENCE).maxEpochs(1);
        assertThat(new Verifier(trainer).verify(PATTERNS).checks())
                .extracting(Verdict.Check::form)
                .containsExactly(Form.WEIGHTS, Form.OVERLAPS);
        Verdict listed = new Verifier(trainer.randomSets(100)).verify(PATTERNS);
        assertThat(listed.agrees()).isTrue();
        assertThat(listed.checks()).extracting(Verdict.Check::form).containsExactly(Form.WEIGHTS);
        assertThat(listed.notes()).singleElement().asString().contains("listed");
        assertThatExceptionOfType(BadInputException.class)
                .isThrownBy(() -> new Verifier(trainer.form(Form.OVERLAPS)).verify(PATTERNS));
    }

    @Test
    void takesCudaWhereItWorksAndNeverTimesTheEmulator() {
        Verdict verdict = new Verifier(new EngineChoice(Backend.CUDA, Form.WEIGHTS)
                        .trainer()
                        .backend(Backend.AUTO)
                        .maxEpochs(1))
                .verify(PATTERNS);
        assertThat(verdict.backend()).isEqualTo(Backend.CUDA);
        assertThat(verdict.checks().get(0).timing().isEmpty())
                .isEqualTo(verdict.device().contains("emulator"));
    }

    private static Trainer settings(EngineChoice engine) {
        return engine.trainer().margin(20).maxEpochs(STEPS / PATTERNS.count());
    }

    private static Verdict.Check check(Trainer trainer, double terms, UnaryOperator<Engine> fault) {
        Verdict verdict = new Verifier(trainer, NO_HURRY, terms, fault).verify(PATTERNS);
        assertThat(verdict.agrees())
                .isEqualTo(verdict.checks().get(0).difference().isEmpty());
        return verdict.checks().get(0);
    }

    private static Arguments fault(String what, UnaryOperator<Engine> fault) {
        return Arguments.of(what, fault);
    }

    private static Engine lastWeightOff(Engine engine, int fromStep, double offset) {
        return new FaultyEngine(engine) {
            @Override
            public Weights weights() {
                double[] all = ((Weights.Explicit) sound.weights()).values().toArray();
                all[all.length - 1] += steps >= fromStep ? offset : 0;
                return new Weights.Explicit(Numbers.of(all));
            }
        };
    }

    private static Engine fieldOff(Engine engine, int neuron, double offset) {
        return new FaultyEngine(engine) {
            @Override
            public double[][] fields(Patterns states) {
                double[][] fields = sound.fields(states);
                fields[0][neuron] += offset;
                return fields;
            }
        };
    }

    private static Engine energyOff(Engine engine) {
        return new FaultyEngine(engine) {
            @Override
            public double[] energies(Patterns states) {
                return new double[] {sound.energies(states)[0] + 1};
            }
        };
    }

    private static Engine miscounting(Engine engine) {
        return new FaultyEngine(engine) {
            @Override
            public int[] learn(int first, int count) {
                int[] wrong = sound.learn(first, count);
                wrong[count / 2]++;
                return wrong;
            }
        };
    }

    private static Engine learningTwice(Engine engine) {
        return new FaultyEngine(engine) {
            @Override
            public int[] learn(int first, int count) {
                int[] wrong = sound.learn(first, count);
                sound.learn(first, 1);
                return wrong;
            }
        };
    }

    private static Engine droppingTheEndOfLongBatches(Engine engine) {
        return new FaultyEngine(engine) {
            @Override
            public int[] learn(int first, int count) {
                if (count < 4) {
                    return sound.learn(first, count);
                }
                int[] wrong = Arrays.copyOf(sound.learn(first, count - 1), count);
                wrong[count - 1] = PATTERNS.neurons();
                return wrong;
            }
        };
    }

    private static Engine ignoring(Engine engine, Predicate<Course> setting) {
        return new FaultyEngine(engine) {
            @Override
            public Settled recall(Patterns probes, Course course) {
                return sound.recall(probes, setting.test(course) ? Course.CYCLIC : course);
            }
        };
    }

    private static Engine mixingUpBatches(Engine engine) {
        return new FaultyEngine(engine) {
            @Override
            public double[][] fields(Patterns states) {
                double[][] fields = sound.fields(states);
                fields[fields.length - 1] = fields[0];
                return fields;
            }
        };
    }

    private static Engine notRecalling(Engine engine) {
        return new FaultyEngine(engine) {
            @Override
            public Settled recall(Patterns probes, Course course) {
                return new Settled(probes, sound.recall(probes, course).walks());
            }
        };
    }
}
