package sigmapi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sigmapi.generate.Recipe;
import sigmapi.io.PatternFile;
import sigmapi.model.Patterns;
import sigmapi.study.SmallStudies;

class StudyCommandTest {
    private static final String SMALL = "study grid -o @out --neurons 12 --patterns 3 --sizes 2 --rule hebb --seeds 4";

    @TempDir
    Path folder;

    private Shell shell;

    @BeforeEach
    void open() {
        shell = new Shell(folder);
    }

    @Test
    void generateWritesPatternsAndMatchingProbes() {
        Shell.Result result = shell.run("generate --neurons 500 --patterns 8 --bias 0.8 --correlation 0.5 --seed 3"
                        + " -o @clean.npy --probes @noisy.art --shape 20x25 --noise 0.2")
                .succeeded();
        Patterns clean = PatternFile.read(folder.resolve("clean.npy"));
        assertThat(clean).isEqualTo(new Recipe(500, 0.8, 0.5, 1).draw(8, 3));
        assertThat(PatternFile.read(folder.resolve("noisy.art")).distance(7, clean, 7))
                .isBetween(70, 130);
        assertThat(result.err()).containsPattern("bias 0\\.(79|80?)\\d?, correlation 0\\.[45]");
        assertThat(shell.run("generate --neurons 3 --patterns 2 --bias 1").out())
                .isEqualTo("1 1 1\n1 1 1\n");
    }

    @Test
    void aRerunDoesOnlyWhatIsMissingAndAnotherStudyIsRefused() throws IOException {
        assertThat(shell.run(SMALL + " --json").succeeded().json()).containsEntry("ran", 4);
        assertThat(shell.run(SMALL + " --workers 3 --json").succeeded().json()).containsEntry("ran", 0);
        Shell.Result other = shell.run(SMALL + " --seed 2");
        assertThat(other.status()).isEqualTo(2);
        assertThat(other.err()).contains("holds a different study", "give another folder");
    }

    @Test
    void basinsTakesTheUsersFileAndNoticesAChange() throws IOException {
        shell.run("generate --neurons 30 --patterns 5 -o @mine.txt").succeeded();
        String study = "study basins @mine.txt -o @out --rule projection --seeds 2 --noise 0,1";
        shell.run(study).succeeded();
        assertThat(SmallStudies.tables(folder.resolve("out")).get("given-patterns-size-2.csv"))
                .endsWith("\n5,0,projection,2,1,1,1,0,0,0,1,1,1,0,0,0\n");
        shell.run("generate --neurons 30 --patterns 5 --seed 2 -o @mine.txt").succeeded();
        assertThat(shell.run(study).err()).contains("holds a different study");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void slurmGetsTheOptionsAndOnlyThePartsThatAreOpen() throws IOException {
        Path sbatch = shell.write("sbatch", "#!/bin/sh\necho \"$@\" >>\"$0.calls\"\necho '41;cluster'\n");
        assertThat(sbatch.toFile().setExecutable(true)).isTrue();
        String slurm = " --slurm --sbatch @sbatch --jobs 3 --partition gpu --time 9 --gpus a100:1 --backend cuda";
        shell.run(SMALL + slurm).succeeded();
        shell.run("study resume -o @out --part 2 --parts 3").succeeded();
        shell.run("study resume -o @out" + slurm).succeeded();
        assertThat(Files.readAllLines(folder.resolve("sbatch.calls")))
                .satisfiesExactly(
                        array -> assertThat(array)
                                .contains("--partition=gpu --time=9", "--gres=gpu:a100:1", "--array=1,2,3 "),
                        report -> assertThat(report)
                                .contains("--partition=gpu", "afterany:41 ")
                                .doesNotContain("gres"),
                        array -> assertThat(array).contains("--array=1,3 "),
                        report -> assertThat(report).contains("afterany:41 "));
        assertThat(folder.resolve("out/slurm/trials.sh")).content().contains("--backend=cuda", "--parts 3");
        Shell.Result report = shell.run("study report -o @out");
        assertThat(report.status()).isEqualTo(3);
        assertThat(report.err()).contains("3 patterns, lambda 0, Hebb: trial 1, 3, 4");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "generate --neurons 5 --patterns 2 --bias 1.5 | the bias is 1.5: give a share from 0 to 1",
                "generate --neurons 5 --patterns 2 --shape 2x2 | correct --shape or --neurons",
                "generate --neurons 5 --patterns 0 | give 1 or more",
                "generate --neurons 5 --patterns 2 --noise 0.1 | give --probes FILE too",
                "generate --neurons 5 --patterns 2 -o @a.txt --probes @a.txt | would overwrite",
                "study grid -o @out --patterns , | the grid is empty",
                "study grid -o @out --seeds 0 | the grid is empty",
                "study grid -o @out --rule storkey --sizes 3 | is empty, as the Storkey",
                "study grid -o @out --bias 0.5,-1 | give a share from 0 to 1",
                "study grid -o @out --lambda NaN | give a finite number",
                "study grid -o @out --sizes two | give whole numbers",
                "study grid -o @out --seeds 2000000000 | more than 1000000 trials",
                "study grid -o @out --rule hebb --margin 1 | are for the perceptron rule",
                "study basins @mine.txt -o @out --patterns 3 | at most the 2 that there are",
                "study thesis -o @out --lambda 1 | --lambda is for `study basins` and `study grid`",
                "study thesis -o @out --partition gpu | add --slurm",
                "study grid -o @ | holds files that are no study",
                "study grid -o @mine.txt | is no folder",
                "study resume -o @out | holds no study",
                "study report -o @damaged | is damaged",
                "study grid -o @out --slurm --sbatch @absent | submit from a machine that has Slurm"
            })
    void badInputGetsOneLineWithTheRemedy(String line, String message) throws IOException {
        shell.write("mine.txt", "1 1 -1 -1\n1 -1 1 -1\n");
        Files.createDirectory(folder.resolve("damaged"));
        shell.write("damaged/study.json", "{\"format\": 1, \"grids\": [{}]}");
        Shell.Result result = shell.run(line);
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(message).hasLineCount(1);
    }
}
