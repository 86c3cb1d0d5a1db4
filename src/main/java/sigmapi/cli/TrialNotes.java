package sigmapi.cli;

import sigmapi.study.run.Runner;
import sigmapi.text.Words;

/** Says how far a study has come, in lines that suit a terminal and a job's log alike. */
final class TrialNotes implements Runner.Watcher {
    private static final long PAUSE_NANOS = 10_000_000_000L;

    private final Terminal terminal;
    private long lastNote = System.nanoTime();

    TrialNotes(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public synchronized void finished(int done, int of) {
        if (System.nanoTime() - lastNote > PAUSE_NANOS) {
            lastNote = System.nanoTime();
            terminal.note(Words.grouped(done) + " of " + Words.count(of, "trial") + " done.");
        }
    }
}
