package sigmapi.minimize;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BooleanSupplier;
import java.util.function.IntUnaryOperator;
import sigmapi.Landscape;
import sigmapi.engine.Course;
import sigmapi.engine.Settled;
import sigmapi.model.Dice;
import sigmapi.model.Patterns;
import sigmapi.model.Problem;

/** Anneals populations of replicas, one after another, and keeps the best state that comes up. */
final class Search {
    /** The replicas are compared and resampled after each stage of an annealing. */
    static final int STAGES = 32;

    /** Calls to the backend take about this long at most, so that a search can be stopped. */
    private static final double CALL_SECONDS = 0.2;

    /** What to look for, and when to give up. */
    record Goal(Problem problem, OptionalDouble target, BooleanSupplier cancelled) {}

    /** The replicas of an annealing, and the warm sweeps of each. */
    private record Size(int replicas, long sweeps) {}

    private final Goal goal;
    private final Embedding embedding;
    private final Landscape landscape;
    private final Cooling cooling;
    private final Dice dice;
    private final long start;

    private Patterns best;
    private double leastEnergy = Double.POSITIVE_INFINITY;
    private double foundAfter;
    private boolean reached;

    private int annealings;
    /** Those of the present annealing. */
    private long sweeps;

    private Size largest = new Size(0, 0);
    /** The seconds for one sweep of one replica, in the latest call. */
    private double pace = Double.POSITIVE_INFINITY;

    /** The clock starts after a first call, in which the backend builds its indices and loads its code. */
    Search(Goal goal, Embedding embedding, Landscape landscape, long seed) {
        this.goal = goal;
        this.embedding = embedding;
        this.landscape = landscape;
        this.cooling = Cooling.of(embedding.network());
        this.dice = new Dice(seed, Dice.Use.SEARCH);
        this.best = landscape
                .move(randomStates(1, dice.root()), Course.CYCLIC.part(0, 1))
                .states();
        this.start = System.nanoTime();
    }

    double seconds() {
        return (System.nanoTime() - start) * 1e-9;
    }

    /** How many sweeps this many replicas should manage in so many seconds. */
    double sweepsIn(double seconds, int count) {
        return seconds / (pace * count);
    }

    boolean isOver() {
        return reached
                || goal.cancelled().getAsBoolean()
                || Thread.currentThread().isInterrupted();
    }

    /**
     * Cools fresh random replicas, and lets each fall into a local minimum.
     *
     * @param length gives the sweeps of each stage as it comes up, which may be none
     * @return the warm sweeps that each replica took
     */
    long anneal(int count, IntUnaryOperator length) {
        int annealing = annealings++;
        sweeps = 0;
        Patterns states = randomStates(count, dice.key(annealing, STAGES));
        for (int stage = 0; stage < STAGES && !isOver(); stage++) {
            int warm = length.applyAsInt(stage);
            if (warm > 0) {
                long key = dice.key(annealing, stage);
                Course.Heat heat = new Course.Heat(temperature(stage), temperature(stage + 1), warm);
                Population population = cool(states, new Course(false, 0, heat, key, 0, warm, Optional.empty()));
                consider(population);
                if (cooling.freezesEarly() && !isOver()) {
                    // Heat hides the small weights, so the best minimum that a replica passes may not be its last.
                    consider(new Population(landscape.move(population.states(), Course.CYCLIC)));
                }
                states = stage + 1 < STAGES ? population.resampled(key) : population.states();
            }
        }
        if (!reached) {
            consider(new Population(landscape.move(states, Course.CYCLIC)));
        }
        if (count * sweeps >= largest.replicas() * largest.sweeps()) {
            largest = new Size(count, sweeps);
        }
        return sweeps;
    }

    /** The best state may date from a warm stage, so it too falls into a local minimum. */
    Solution finish() {
        consider(new Population(landscape.move(best, Course.CYCLIC)));
        Duration time = duration(seconds());
        Patterns state = embedding.state(best);
        return new Solution(
                state,
                goal.problem().value(state),
                largest.replicas(),
                largest.sweeps(),
                time,
                duration(foundAfter),
                goal.target().isPresent() ? Optional.of(reached) : Optional.empty(),
                landscape.placement());
    }

    /** The clock decides where the course is cut, which does not change where it ends. */
    private Population cool(Patterns from, Course course) {
        Patterns states = from;
        int replicas = from.count();
        for (int done = 0; ; ) {
            int part = (int) Math.max(1, Math.min(course.endSweep() - done, sweepsIn(CALL_SECONDS, replicas)));
            double before = seconds();
            Settled settled = landscape.move(states, course.part(done, done + part));
            pace = (seconds() - before) / part / replicas;
            states = settled.states();
            sweeps += part;
            done += part;
            if (done == course.endSweep() || isOver()) {
                return new Population(settled);
            }
        }
    }

    private void consider(Population population) {
        int fittest = population.fittest();
        if (population.energy(fittest) < leastEnergy) {
            leastEnergy = population.energy(fittest);
            best = population.states().select(fittest);
            foundAfter = seconds();
            Problem problem = goal.problem();
            goal.target().ifPresent(target -> reached = problem.reaches(problem.value(embedding.state(best)), target));
        }
    }

    private double temperature(int stage) {
        return cooling.at((double) stage / STAGES);
    }

    private Patterns randomStates(int count, long key) {
        Patterns.Builder states = new Patterns.Builder(embedding.network().neurons());
        long[] words = new long[Patterns.stride(embedding.network().neurons())];
        for (long replica = 0; replica < count; replica++) {
            for (int w = 0; w < words.length; w++) {
                words[w] = Dice.draw(key, replica * words.length + w);
            }
            states.addPacked(words, 0);
        }
        return states.build();
    }

    private static Duration duration(double seconds) {
        return Duration.ofNanos((long) (seconds * 1e9));
    }
}
