package sigmapi.study.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import sigmapi.Backend;
import sigmapi.Devices;
import sigmapi.Form;
import sigmapi.Trainer;
import sigmapi.model.BadInputException;
import sigmapi.model.Require;
import sigmapi.study.Trial;

/**
 * Runs the missing trials of a study, {@code workers} at a time, and keeps each as soon as it is finished.
 *
 * <pre>{@code
 * StudyFolder folder = StudyFolder.claim(path, study, List.of());
 * Runner.on(Backend.AUTO, Form.AUTO).run(folder, Part.WHOLE, (done, of) -> {});
 * Report.write(folder);
 * }</pre>
 */
public record Runner(Backend backend, Form form, int workers) {
    /** A worker on a card mostly waits, and one small network cannot fill the card. */
    private static final int WORKERS_ON_A_CARD = 8;

    private static final int MOST_WORKERS = 4096;

    /** Hears of every finished trial, on the worker's thread. */
    @FunctionalInterface
    public interface Watcher {
        void finished(int done, int of);
    }

    /** The trials that one run did, and how long they took. */
    public record Tally(int trials, Duration time) {
        public static final Tally NONE = new Tally(0, Duration.ZERO);

        public double perSecond() {
            return trials == 0 ? 0 : trials * 1e9 / time.toNanos();
        }
    }

    public Runner {
        Require.fromOneTo(MOST_WORKERS, "the number of workers", workers);
    }

    /** With as many workers as suit the backend on this machine. */
    public static Runner on(Backend backend, Form form) {
        return new Runner(backend, form, backend == Backend.CUDA ? WORKERS_ON_A_CARD : cores());
    }

    /** If a trial fails or the watcher throws, those under way are finished and kept and no more begin. */
    public Tally run(StudyFolder folder, Part part, Watcher watcher) {
        List<Trial> missing = folder.results().missing().stream()
                .filter(trial -> Part.of(trial, part.parts()).equals(part))
                .toList();
        if (missing.isEmpty()) {
            return Tally.NONE;
        }
        startCard();
        long began = System.nanoTime();
        Queue<Trial> waiting = new ConcurrentLinkedQueue<>(missing);
        AtomicInteger done = new AtomicInteger();
        try (Journal journal = new Journal(folder.journals())) {
            inParallel(Math.min(workers, missing.size()), () -> {
                try {
                    for (Trial trial = waiting.poll(); trial != null; trial = waiting.poll()) {
                        attempt(folder, trial, journal);
                        watcher.finished(done.incrementAndGet(), missing.size());
                    }
                } finally {
                    waiting.clear();
                }
            });
        }
        return new Tally(done.get(), Duration.ofNanos(System.nanoTime() - began));
    }

    /** This keeps the driver's start out of the rate, and a missing card from looking like the fault of one trial. */
    private void startCard() {
        if (backend == Backend.CUDA) {
            Devices.find().cudaProblem().ifPresent(problem -> {
                throw new BadInputException("CUDA cannot run: " + problem);
            });
        }
    }

    private void attempt(StudyFolder folder, Trial trial, Journal journal) {
        try {
            journal.add(
                    trial.number(),
                    trial.run(folder.study(), new Trainer().backend(backend).form(form)));
        } catch (BadInputException refusal) {
            throw new BadInputException(
                    "the trial " + trial.cell().label() + " failed: " + refusal.getMessage(), refusal);
        }
    }

    /** Parallel loops stay within the pool that they start in, so a pool each gives a worker its share of the cores. */
    private static void inParallel(int workers, Runnable work) {
        AtomicReference<Throwable> failure = new AtomicReference<>();
        List<ForkJoinTask<?>> tasks = new ArrayList<>();
        for (int worker = 0; worker < workers; worker++) {
            ForkJoinPool pool = new ForkJoinPool(Math.max(1, cores() / workers));
            tasks.add(pool.submit(() -> {
                try {
                    work.run();
                } catch (RuntimeException | Error thrown) {
                    failure.compareAndSet(null, thrown); // a join would throw a copy with another message
                } finally {
                    pool.shutdown();
                }
            }));
        }
        tasks.forEach(ForkJoinTask::join);
        if (failure.get() instanceof RuntimeException exception) {
            throw exception;
        }
        if (failure.get() instanceof Error error) {
            throw error;
        }
    }

    private static int cores() {
        return Runtime.getRuntime().availableProcessors();
    }
}
