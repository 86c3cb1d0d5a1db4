package sigmapi.study.slurm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import sigmapi.io.OutputFile;
import sigmapi.model.BadInputException;
import sigmapi.model.Require;
import sigmapi.study.run.Part;
import sigmapi.study.run.ShellWords;
import sigmapi.study.run.StudyFolder;

/**
 * How to submit a study. The jobs' scripts and logs go to slurm/ in the study's folder, which all nodes must see.
 *
 * @param sbatch the program that submits, by name or path
 * @param parts the most jobs in the array
 * @param allJobs options for sbatch, such as the partition and the account
 * @param trialJobs more options for the array alone, such as GPUs, which the report does not need
 */
public record Slurm(String sbatch, int parts, List<String> allJobs, List<String> trialJobs) {
    private static final Pattern JOB_ID = Pattern.compile("(?m)^(\\d+)(;.*)?$");

    /** The ids of the two jobs, and the parts that had trials left. */
    public record Submission(String array, String report, int jobs, Path logs) {}

    public Slurm {
        Require.fromOne("the number of jobs", parts);
        allJobs = List.copyOf(allJobs);
        trialJobs = List.copyOf(trialJobs);
    }

    /**
     * Submits the parts that have missing trials, if any do, and a job that reports once they have ended in any way.
     * Both commands run in the study's folder.
     *
     * @param trials a command that runs a part. It gets the words {@code --part I --parts N} added.
     */
    public Optional<Submission> submit(StudyFolder folder, List<String> trials, List<String> report) {
        List<Integer> open = folder.results().missing().stream()
                .map(trial -> Part.of(trial, parts).number())
                .distinct()
                .sorted()
                .toList();
        if (open.isEmpty()) {
            return Optional.empty();
        }
        List<String> options = new ArrayList<>(trialJobs);
        options.add("--array=" + open.stream().map(String::valueOf).collect(Collectors.joining(",")));
        String part = " --part \"$SLURM_ARRAY_TASK_ID\" --parts " + parts;
        String array = submit(folder.path(), "trials", options, ShellWords.join(trials) + part);
        try {
            List<String> after = List.of("--dependency=afterany:" + array);
            String last = submit(folder.path(), "report", after, ShellWords.join(report));
            return Optional.of(
                    new Submission(array, last, open.size(), folder.path().resolve("slurm")));
        } catch (BadInputException refusal) {
            throw new BadInputException(
                    "the trials run as job " + array + ", and need a report afterwards, since " + refusal.getMessage(),
                    refusal);
        }
    }

    private String submit(Path folder, String job, List<String> options, String command) {
        Path script = folder.toAbsolutePath().resolve("slurm").resolve(job + ".sh");
        try {
            Files.createDirectories(script.getParent());
        } catch (IOException problem) {
            throw new UncheckedIOException("making " + script.getParent() + " failed", problem);
        }
        // Slurm reads % and \ anywhere in a log's path as its own syntax. The script then opens the log, which only
        // loses Slurm's own notes, as on a time limit.
        boolean slurmLogs = folder.toAbsolutePath().toString().chars().noneMatch(c -> c == '%' || c == '\\');
        String log = "slurm/" + job + (slurmLogs ? "-%j.log" : "-$SLURM_JOB_ID.log");
        String text = "#!/bin/sh\nexec " + command + (slurmLogs ? "" : " >" + log + " 2>&1") + "\n";
        OutputFile.write(script, out -> out.write(text.getBytes(UTF_8)));
        List<String> words = new ArrayList<>(List.of(
                sbatch,
                "--parsable",
                "--job-name=sigmapi-" + job,
                "--chdir=" + folder.toAbsolutePath(),
                "--output=" + (slurmLogs ? log : "/dev/null")));
        words.addAll(allJobs);
        words.addAll(options);
        words.add(script.toString());
        String answer = call(words);
        Matcher matcher = JOB_ID.matcher(answer);
        if (!matcher.find()) {
            throw new BadInputException("sbatch refused the " + job + " (" + answer.strip() + "): check its options");
        }
        return matcher.group(1);
    }

    private String call(List<String> words) {
        try {
            Process process =
                    new ProcessBuilder(words).redirectErrorStream(true).start();
            process.getOutputStream().close();
            try (InputStream answer = process.getInputStream()) {
                return new String(answer.readAllBytes(), UTF_8);
            }
        } catch (IOException problem) {
            throw new BadInputException(
                    sbatch
                            + " cannot be run: submit from a machine that has Slurm on its PATH, or run the study locally",
                    problem);
        }
    }
}
