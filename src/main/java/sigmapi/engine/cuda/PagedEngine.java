package sigmapi.engine.cuda;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import sigmapi.engine.Course;
import sigmapi.engine.Engine;
import sigmapi.engine.Lesson;
import sigmapi.engine.Settled;
import sigmapi.model.Network;
import sigmapi.model.Patterns;

/** What both forms share on the device: the lesson, and the cutting of batches of states into pages that fit. */
abstract class PagedEngine implements Engine {
    private static final long PAGE_BYTES = 1 << 28;
    private static final int WALK_WORDS = 3;

    /** Some states on the device, with an arena for whatever else their turn needs. */
    record Page(Arena arena, Struct.Patterns states) {
        int count() {
            return (int) states.count();
        }

        /** A grid with a block for each state. */
        Kernel.Shape blockEach(int threads) {
            return new Kernel.Shape(count(), 1, threads, 0);
        }
    }

    private interface PageWork {
        void run(Page page, int first);
    }

    final Arena arena;
    final Network network;
    final int neurons;
    final Struct.Lesson lesson;
    final int lessonLength;

    PagedEngine(Arena arena, Network network, Lesson lesson) {
        this.arena = arena;
        this.network = network;
        this.neurons = network.neurons();
        Patterns patterns = lesson.patterns();
        this.lessonLength = patterns.count();
        double[] demands =
                IntStream.range(0, lessonLength).mapToDouble(lesson::demand).toArray();
        this.lesson = new Struct.Lesson(Struct.Patterns.copyOf(patterns, arena), arena.copyOf(demands));
    }

    /** The device memory that a state takes while it is worked on. */
    abstract long bytesPerState();

    /** The fields as doubles, with n + 1 places for each state. */
    abstract Buffer fieldsOf(Page page);

    /** The energies as doubles. */
    abstract Buffer energiesOf(Page page);

    /** Queues recall, which changes the page's states in place. */
    abstract void settle(Page page, Struct.Probes probes);

    /** The threads for each probe: all that are useful, but small blocks once there are probes to fill the card. */
    final int recallThreads(Page page, double useful) {
        boolean many = page.count() > 2 * arena.gpu().card().multiprocessors();
        int most = many ? Kernel.MAX_THREADS / 4 : Kernel.MAX_THREADS;
        return (int) Kernel.roundUp((long) Math.max(1, Math.min(most, useful)), Kernel.WARP);
    }

    final Kernel kernel(String file, String name) {
        return arena.gpu().kernel(file, name);
    }

    @Override
    public final double[][] fields(Patterns states) {
        double[][] fields = new double[states.count()][];
        inPages(states, (page, first) -> {
            double[] all = fieldsOf(page).readDoubles(page.count() * (neurons + 1));
            for (int p = 0; p < page.count(); p++) {
                fields[first + p] = Arrays.copyOfRange(all, p * (neurons + 1), p * (neurons + 1) + neurons);
            }
        });
        return fields;
    }

    @Override
    public final double[] energies(Patterns states) {
        double[] energies = new double[states.count()];
        inPages(states, (page, first) -> {
            System.arraycopy(energiesOf(page).readDoubles(page.count()), 0, energies, first, page.count());
        });
        return energies;
    }

    @Override
    public final Settled recall(Patterns probes, Course course) {
        Patterns.Builder states = new Patterns.Builder(neurons);
        List<Settled.Walk> walks = new ArrayList<>();
        inPages(probes, (page, first) -> {
            Buffer walkBuffer = page.arena().allocate((long) page.count() * WALK_WORDS * Long.BYTES);
            settle(page, new Struct.Probes(page.states(), first, walkBuffer, struct(course, page, first)));
            double[] energies = energiesOf(page).readDoubles(page.count());
            long[] words = page.states().words().readLongs(page.count() * probes.stride());
            long[] ways = walkBuffer.readLongs(page.count() * WALK_WORDS);
            for (int p = 0; p < page.count(); p++) {
                states.addPacked(words, p * probes.stride());
                int at = p * WALK_WORDS;
                walks.add(new Settled.Walk((int) ways[at], ways[at + 1], ways[at + 2] != 0, energies[p]));
            }
        });
        return new Settled(states.build(), walks);
    }

    private Struct.Course struct(Course course, Page page, int first) {
        Course.Heat heat = course.heat();
        double[] alpha = IntStream.range(0, heat.sweeps() > 0 ? neurons : 0)
                .mapToDouble(network.dilation()::alpha)
                .toArray();
        Struct.Patterns clamped = course.clamped()
                .map(masks -> Struct.Patterns.copyOf(masks.slice(first, first + page.count()), page.arena()))
                .orElse(new Struct.Patterns(Buffer.NONE, 0, 0));
        return new Struct.Course(
                course.shuffled(),
                course.selfCoupling(),
                heat.first(),
                heat.step(),
                heat.sweeps(),
                course.orderDice().root(),
                course.heatDice().root(),
                course.firstSweep(),
                course.endSweep(),
                page.arena().copyOf(alpha),
                clamped);
    }

    @Override
    public final long bytes() {
        return arena.bytes();
    }

    @Override
    public final void close() {
        arena.close();
    }

    private void inPages(Patterns states, PageWork work) {
        Gpu gpu = arena.enter();
        long toFillTheCard = 2L * gpu.card().multiprocessors() * bytesPerState();
        long room = Math.min(Math.max(PAGE_BYTES, toFillTheCard), gpu.freeBytes() / 2);
        int most = (int) Math.max(1, Math.min(Kernel.MAX_GRID_Y, room / bytesPerState()));
        for (int first = 0; first < states.count(); first += most) {
            Patterns part = states.slice(first, Math.min(states.count(), first + most));
            try (Arena scratch = new Arena(gpu)) {
                work.run(new Page(scratch, Struct.Patterns.copyOf(part, scratch)), first);
            }
        }
    }
}
