package sigmapi.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sigmapi.study.Results;
import sigmapi.study.report.Report;
import sigmapi.study.run.Runner;
import sigmapi.study.run.ShellWords;
import sigmapi.study.run.StudyFolder;
import sigmapi.study.slurm.Slurm;
import sigmapi.text.Words;

/** What `study` says at its end. */
record StudyReport(
        StudyFolder folder,
        Runner runner,
        Runner.Tally tally,
        Optional<Slurm.Submission> jobs,
        Optional<Report> report) {
    private static final int NAMED_CELLS = 20;

    /** The fields of --json. */
    public record Summary(
            int trials,
            int missing,
            int ran,
            double seconds,
            double trialsPerSecond,
            String backend,
            int workers,
            @Nullable String report,
            List<String> jobs) {}

    Summary summary() {
        Results results = report.map(Report::results).orElseGet(folder::results);
        return new Summary(
                results.finished() + results.missing().size(),
                results.missing().size(),
                tally.trials(),
                Words.seconds(tally.time()),
                tally.perSecond(),
                runner.backend().toString(),
                runner.workers(),
                report.map(written -> written.page().toString()).orElse(null),
                jobs.map(ids -> List.of(ids.array(), ids.report())).orElse(List.of()));
    }

    /** What belongs on standard error, with or without --json. */
    List<String> notes() {
        List<String> missing = report.map(Report::missing).orElse(List.of());
        List<String> notes = new ArrayList<>();
        missing.stream().limit(NAMED_CELLS).forEach(cell -> notes.add("Missing: " + cell));
        if (!missing.isEmpty()) {
            notes.add("The report names all missing trials. To add them: sigmapi study resume -o "
                    + ShellWords.quote(folder.path().toString()));
        }
        return notes;
    }

    List<String> lines() {
        Summary summary = summary();
        List<String> lines = new ArrayList<>();
        if (summary.ran() > 0) {
            lines.add("Ran " + Words.count(summary.ran(), "trial") + " in " + Words.time(summary.seconds()) + ": "
                    + Words.number(summary.trialsPerSecond(), 3) + " a second, with backend " + summary.backend()
                    + " and "
                    + Words.count(summary.workers(), "worker") + ".");
        }
        jobs.ifPresent(ids -> lines.add("Submitted array " + ids.array() + " of " + Words.count(ids.jobs(), "job")
                + ", and job " + ids.report() + " to write the report. Their logs go to " + ids.logs() + "."));
        lines.add("Finished: " + Words.grouped(summary.trials() - summary.missing()) + " of "
                + Words.count(summary.trials(), "trial") + ".");
        report.ifPresent(written -> lines.add("Wrote " + written.page() + " and "
                + Words.count(written.tables().size(), "CSV table") + "."));
        return lines;
    }
}
