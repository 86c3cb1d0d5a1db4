package sigmapi.cli;

import java.util.concurrent.CompletableFuture;
import java.util.function.ToIntFunction;

/** Holds back the end of the process after Ctrl-C or SIGTERM, until a job has saved its work. */
final class Interruption {
    /** Ends a job that has taken note of the signal. */
    static final class Stopped extends RuntimeException {
        private static final long serialVersionUID = 1;

        Stopped(String message) {
            super(message);
        }
    }

    private final CompletableFuture<Void> finished = new CompletableFuture<>();
    private final Thread hook = new Thread(this::holdBack);
    private volatile boolean requested;
    private volatile boolean heeded;

    private Interruption() {}

    /** Runs the job and gives its status. After a signal it never returns, so the status is the signal's. */
    static int around(Terminal terminal, ToIntFunction<Interruption> job) {
        Interruption interruption = new Interruption();
        Runtime.getRuntime().addShutdownHook(interruption.hook);
        try {
            return job.applyAsInt(interruption);
        } catch (Stopped stopped) {
            terminal.note(String.valueOf(stopped.getMessage()));
            return Exit.FAILURE;
        } catch (RuntimeException | Error failure) {
            return Failures.report(failure, terminal);
        } finally {
            interruption.letGo();
        }
    }

    /** Until the job first asks, it has nothing to save, and a signal ends the process at once. */
    boolean isRequested() {
        heeded = true;
        return requested;
    }

    private void holdBack() {
        requested = true;
        if (heeded) {
            finished.join();
        }
    }

    private void letGo() {
        finished.complete(null);
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException ending) {
            new CompletableFuture<Void>().join();
        }
    }
}
