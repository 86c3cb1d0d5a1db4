package sigmapi.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import sigmapi.Devices;
import sigmapi.text.Words;

@Command(
        name = "devices",
        description = "Show what this machine can compute on, and what CUDA lacks.",
        footer = {
            "%nExamples:",
            "  sigmapi devices",
            "  CUDA_VISIBLE_DEVICES=1 sigmapi devices    # use the second card"
        })
final class DevicesCommand implements Subcommand {
    /** The fields of --json. */
    public record Report(
            int cores,
            long heapBytes,
            List<Devices.Card> cards,
            @Nullable String cudaProblem,
            @Nullable String blasProblem) {}

    @Option(names = "--json", description = "Print it as JSON.")
    boolean json;

    @Override
    public int run(Terminal terminal) {
        Devices devices = Devices.find();
        if (json) {
            Json.print(
                    terminal,
                    new Report(
                            devices.cores(),
                            devices.heapBytes(),
                            devices.cards(),
                            devices.cudaProblem().orElse(null),
                            devices.blasProblem().orElse(null)));
            return Exit.DONE;
        }
        terminal.print("cpu     " + Words.count(devices.cores(), "core") + ", " + mebibytes(devices.heapBytes())
                + " of Java heap");
        for (Devices.Card card : devices.cards()) {
            terminal.print("device  " + card.name() + ", compute capability " + card.capability() + ", "
                    + Words.count(card.multiprocessors(), "multiprocessor") + ", " + mebibytes(card.bytes()));
        }
        terminal.print("cuda    "
                + devices.cudaProblem().map(why -> "not available: " + why).orElse("ready"));
        if (devices.cudaProblem().isEmpty()) {
            terminal.print("cublas  "
                    + devices.blasProblem().map(why -> "not available: " + why).orElse("ready"));
        }
        return Exit.DONE;
    }

    private static String mebibytes(long bytes) {
        return Words.grouped(bytes >> 20) + " MiB";
    }
}
