package sigmapi.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sigmapi.study.run.StudyFolder;
import sigmapi.study.slurm.Slurm;

/** Submits a study as jobs that run this very Java and this very jar. */
final class SlurmOptions {
    @Option(
            names = "--slurm",
            description = "Submit the trials as a Slurm job array, and the report as a job after it.")
    boolean wanted;

    @Option(names = "--jobs", paramLabel = "N", description = "The most jobs in the array (default: 16).")
    int jobs = 16;

    @Option(names = "--partition", paramLabel = "NAME", description = "Slurm's partition.")
    @Nullable
    String partition;

    @Option(names = "--time", paramLabel = "LIMIT", description = "Slurm's time limit for each job, such as 0:30:00.")
    @Nullable
    String time;

    @Option(names = "--gpus", paramLabel = "[TYPE:]N", description = "The GPUs of each job. Add --backend cuda.")
    @Nullable
    String gpus;

    @Option(names = "--cpus", paramLabel = "N", description = "The cores of each job (default: 1).")
    int cpus = 1;

    @Option(
            names = "--sbatch-option",
            paramLabel = "OPTION",
            description = "Any other option for sbatch, as in --sbatch-option=--account=lab.")
    List<String> others = new ArrayList<>();

    @Option(names = "--sbatch", paramLabel = "PROGRAM", description = "Where sbatch is, if not on the PATH.")
    String sbatch = "sbatch";

    Slurm slurm() {
        List<String> all = new ArrayList<>(others);
        Optional.ofNullable(partition).ifPresent(name -> all.add("--partition=" + name));
        Optional.ofNullable(time).ifPresent(limit -> all.add("--time=" + limit));
        List<String> trials = new ArrayList<>(List.of("--cpus-per-task=" + cpus));
        Optional.ofNullable(gpus).ifPresent(count -> trials.add("--gres=gpu:" + count));
        return new Slurm(sbatch, jobs, all, trials);
    }

    /** Passes {@code computing}, the options that say where trials run, on to the jobs. */
    Optional<Slurm.Submission> submit(StudyFolder folder, List<String> computing) {
        List<String> trials = command(cpus, "resume", folder);
        trials.addAll(computing);
        return slurm().submit(folder, trials, command(1, "report", folder));
    }

    /** Not every cluster binds a job to its cores, so Java is told how many it has. */
    private static List<String> command(int cores, String action, StudyFolder folder) {
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
        return new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:ActiveProcessorCount=" + cores,
                "-XX:MaxRAMPercentage=80",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                classPath,
                Main.class.getName(),
                "study",
                action,
                "-o",
                folder.path().toAbsolutePath().toString()));
    }
}
