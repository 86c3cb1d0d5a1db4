package sigmapi.engine.cpu;

import java.util.Objects;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;

/**
 * Runs parallel loops that follow each other within microseconds, which is less than it takes to wake a thread.
 *
 * <p>Helpers come from the fork-join pool and linger briefly for the next loop. The caller works too, and waits only
 * for tasks that have begun, so on a busy machine it does the work itself. One thread calls at a time.
 */
final class Team {
    private static final long LINGER_NANOS = 100_000;
    private static final long PATIENCE_NANOS = 500_000;

    /** Work on the places from one up to another. */
    @FunctionalInterface
    interface RangeTask {
        void run(int from, int to);
    }

    private final int threads;
    private final AtomicInteger helpers = new AtomicInteger();
    private volatile Loop current = new Loop(0, task -> {});

    private Team(int threads) {
        this.threads = threads;
    }

    /** As many threads as a parallel stream would use here. */
    static Team ofAllCores() {
        ForkJoinPool pool = ForkJoinTask.getPool();
        int cores = Math.min(Runtime.getRuntime().availableProcessors(), ForkJoinPool.getCommonPoolParallelism() + 1);
        return new Team(pool == null ? cores : pool.getParallelism());
    }

    /** The caller alone. */
    static Team solo() {
        return new Team(1);
    }

    int threads() {
        return threads;
    }

    /** Runs the tasks from 0 to {@code count - 1}, and returns when all are done. */
    void run(int count, IntConsumer task) {
        if (count == 1) {
            task.accept(0);
            return;
        }
        Loop loop = new Loop(count, task);
        current = loop;
        for (int missing = Math.min(threads, count) - 1 - helpers.get(); missing > 0; missing--) {
            helpers.incrementAndGet();
            Objects.requireNonNullElse(ForkJoinTask.getPool(), ForkJoinPool.commonPool())
                    .execute(this::help);
        }
        loop.work();
        loop.await();
    }

    /** Cuts the places from 0 to {@code count - 1} into ranges of at most {@code longest}, enough for every thread. */
    void runRanges(int count, int longest, RangeTask task) {
        int length = Math.max(1, Math.min(longest, -Math.floorDiv(-count, threads)));
        run(-Math.floorDiv(-count, length), range -> {
            int from = range * length;
            task.run(from, from + Math.min(length, count - from));
        });
    }

    private void help() {
        for (long idleSince = System.nanoTime(); System.nanoTime() - idleSince < LINGER_NANOS; ) {
            if (current.work()) {
                idleSince = System.nanoTime();
            }
            Thread.onSpinWait();
        }
        helpers.decrementAndGet();
    }

    private static final class Loop {
        private final int count;
        private final IntConsumer task;
        private final AtomicInteger begun = new AtomicInteger();
        private final AtomicInteger done = new AtomicInteger();
        private final AtomicReference<Throwable> failure = new AtomicReference<>();

        Loop(int count, IntConsumer task) {
            this.count = count;
            this.task = task;
        }

        /** Takes tasks until none is left, and says whether there was any. */
        boolean work() {
            boolean worked = false;
            for (int next = begun.get(); next < count; next = begun.get()) {
                if (begun.compareAndSet(next, next + 1)) {
                    perform(next);
                    worked = true;
                }
            }
            return worked;
        }

        private void perform(int index) {
            try {
                task.accept(index);
            } catch (RuntimeException | Error thrown) {
                failure.compareAndSet(null, thrown);
            }
            done.incrementAndGet();
        }

        void await() {
            for (long start = System.nanoTime(); done.get() < count; ) {
                if (System.nanoTime() - start < PATIENCE_NANOS) {
                    Thread.onSpinWait();
                } else {
                    LockSupport.parkNanos(LINGER_NANOS); // a helper may be waiting for this very core
                }
            }
            Throwable thrown = failure.get();
            if (thrown instanceof RuntimeException exception) {
                throw exception;
            }
            if (thrown instanceof Error error) {
                throw error;
            }
        }
    }
}
