package sigmapi;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import sigmapi.engine.Course;
import sigmapi.engine.Engine;
import sigmapi.engine.Settled;
import sigmapi.engine.Sweep;
import sigmapi.model.Network;
import sigmapi.model.Patterns;

/**
 * One probe's way through recall. Engines run a whole course in one call. Synchronous recall and traces go a sweep at
 * a time from here, so that they exist once for all backends.
 */
final class Journey {
    private static final int WARM_SWEEPS_AT_ONCE = 64;
    private static final int FEW_STATES = 4;

    Patterns state;
    int sweeps;
    long flips;
    double energy;
    /** 0 until the probe rests or cycles. */
    int period;

    final List<Recall.Moment> trace;
    private final int place;
    /** The sweep that each state went into, in cold synchronous recall. */
    private final Map<Patterns, Integer> seen;

    private long flipsRecorded;

    private Journey(Patterns start, int place, Dynamics dynamics) {
        this.state = start.slice(place, place + 1);
        this.place = place;
        // There may be millions of probes, so each gets only the collections that it will fill.
        this.trace = dynamics.trace() ? new ArrayList<>() : List.of();
        this.seen = dynamics.mode() == Dynamics.Mode.SYNC ? new HashMap<>(FEW_STATES) : Map.of();
    }

    /** The way of each probe. */
    static List<Journey> run(Engine engine, Network network, Patterns start, Course course, Dynamics dynamics) {
        List<Journey> all = IntStream.range(0, start.count())
                .mapToObj(place -> new Journey(start, place, dynamics))
                .toList();
        boolean together = dynamics.mode() == Dynamics.Mode.SYNC;
        if (!together && !dynamics.trace()) {
            Patterns reached = start;
            for (int sweep = 0; sweep < course.endSweep(); sweep = endOfPart(course, sweep)) {
                reached = moveInTurn(engine, all, reached, course.part(sweep, endOfPart(course, sweep)));
            }
            return all;
        }
        List<Journey> moving = all;
        for (int sweep = 0; !moving.isEmpty(); sweep++) {
            if (dynamics.trace()) {
                measure(engine, moving);
                moving.forEach(Journey::record);
            }
            boolean last = sweep == course.endSweep();
            moving = moving.stream().filter(way -> !last && way.period == 0).toList();
            if (together) {
                moveTogether(engine, network, moving, course, sweep);
            } else if (!moving.isEmpty()) {
                moveInTurn(engine, all, states(all), course.part(sweep, sweep + 1));
            }
        }
        measure(engine, all);
        return all;
    }

    /** Warm sweeps never end by themselves, and a card that drives a display stops a kernel that runs for seconds. */
    private static int endOfPart(Course course, int sweep) {
        return course.heat().sweeps() - sweep > WARM_SWEEPS_AT_ONCE ? sweep + WARM_SWEEPS_AT_ONCE : course.endSweep();
    }

    /** A probe's random numbers depend on its place, so those at rest go along. Nothing moves them. */
    private static Patterns moveInTurn(Engine engine, List<Journey> all, Patterns states, Course course) {
        Settled settled = engine.recall(states, course);
        for (Journey way : all) {
            Settled.Walk walk = settled.walks().get(way.place);
            way.state = settled.states().slice(way.place, way.place + 1);
            way.sweeps += walk.sweeps();
            way.flips += walk.flips();
            way.energy = walk.energy();
            way.period = walk.resting() ? 1 : 0;
        }
        return settled.states();
    }

    private static void moveTogether(Engine engine, Network network, List<Journey> moving, Course course, int number) {
        int page = Engine.statesAtOnce(network.neurons());
        for (int from = 0; from < moving.size(); from += page) {
            List<Journey> part = moving.subList(from, Math.min(moving.size(), from + page));
            double[][] fields = engine.fields(states(part));
            IntStream.range(0, part.size()).parallel().forEach(p -> {
                Journey way = part.get(p);
                way.follow(fields[p], new Sweep(network, course, way.place, number), number);
            });
        }
    }

    private void follow(double[] fields, Sweep sweep, int number) {
        int[] x = state.row(0);
        int flipped = 0;
        for (int j = 0; j < x.length; j++) {
            if (sweep.flips(j, x[j], fields[j])) {
                x[j] = -x[j];
                flipped++;
            }
        }
        if (sweep.isCold()) {
            seen.put(state, number);
        }
        state = Patterns.of(x);
        flips += flipped;
        sweeps += flipped > 0 ? 1 : 0;
        period = number + 1 - seen.getOrDefault(state, number + 1);
    }

    private static void measure(Engine engine, List<Journey> ways) {
        double[] energies = ways.isEmpty() ? new double[0] : engine.energies(states(ways));
        for (int p = 0; p < energies.length; p++) {
            ways.get(p).energy = energies[p];
        }
    }

    private void record() {
        trace.add(new Recall.Moment(flips - flipsRecorded, energy + 0.0));
        flipsRecorded = flips;
    }

    private static Patterns states(List<Journey> ways) {
        Patterns.Builder states = new Patterns.Builder(ways.get(0).state.neurons());
        ways.forEach(way -> states.addAll(way.state));
        return states.build();
    }
}
