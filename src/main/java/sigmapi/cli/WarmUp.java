package sigmapi.cli;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Runs the usual commands on tiny inputs, so that the launcher can archive the classes that they load. */
final class WarmUp {
    /** A word that starts with @ names a file in the folder. */
    private static final List<String> COMMANDS = List.of(
            "demo --backend cpu",
            "generate --neurons 9 --patterns 3 -o @patterns.npy",
            "convert @patterns.npy -o @patterns.txt",
            "train @patterns.txt -o @model --sizes 2 --rule hebb --backend cpu --json",
            "recall @model @patterns.txt --noise 0.1 -o @states.txt --backend cpu",
            "info @model",
            "export @model -o @sets.txt",
            "minimize @sets.txt --sweeps 32 --replicas 2 --backend cpu",
            "train @patterns.txt -o @model --backend cpu",
            "verify @patterns.txt --backend cpu",
            "study grid -o @study --neurons 9 --patterns 2 --seeds 1 --no-report --backend cpu");

    private WarmUp() {}

    /** Takes an empty folder. */
    public static void main(String[] arguments) {
        System.exit(run(Terminal.system(), Path.of(arguments[0])));
    }

    /** Gives the highest exit status. */
    static int run(Terminal terminal, Path folder) {
        int status = Exit.DONE;
        for (String command : COMMANDS) {
            String[] words = Arrays.stream(command.split(" "))
                    .map(word -> word.startsWith("@")
                            ? folder.resolve(word.substring(1)).toString()
                            : word)
                    .toArray(String[]::new);
            status = Math.max(status, Main.run(terminal, words));
        }
        return status;
    }
}
