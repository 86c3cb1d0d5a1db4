package sigmapi.cli;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import sigmapi.io.PatternData;
import sigmapi.model.Appearance;
import sigmapi.model.PatternFormat;
import sigmapi.text.Words;

@Command(
        name = "convert",
        description = "Write patterns in another format, or show how they are read.",
        footer = {
            "%nWithout -o it writes a pattern a line, as in 1 -1 1. On a terminal it draws",
            "patterns that have a shape.",
            "%nExamples:",
            "  sigmapi convert examples/alphabet.txt -o alphabet.npy",
            "  sigmapi convert photos --resize 64x64 -o photos.art",
            "  sigmapi convert digits.csv.gz --labels last --shape 8x8 --to png -o digits"
        })
final class ConvertCommand implements Subcommand {
    @Parameters(paramLabel = "PATTERNS", arity = "1..*", description = ReadingOptions.FILES)
    List<Path> files;

    @Mixin
    PatternOutput output;

    @Mixin
    ReadingOptions reading;

    @Override
    public int run(Terminal terminal) {
        PatternData read = reading.reader(files, terminal).allowUnknowns().read(files);
        Appearance look =
                read.labels().isEmpty() ? read.appearance() : read.appearance().withNames(read.labels());
        PatternData data = new PatternData(read.patterns(), read.known(), look, read.labels());
        if (output.isDefault() && terminal.outIsScreen() && data.shape().isPresent()) {
            new Preview(terminal, data.shape().get()).show(List.of(data.patterns()));
        } else {
            output.check(data, PatternFormat.TABLE, reading.used(files), terminal);
            output.write(data, PatternFormat.TABLE, terminal);
        }
        terminal.note(summary(data));
        return Exit.DONE;
    }

    private static String summary(PatternData data) {
        return "Read " + Words.count(data.patterns().count(), "pattern") + " of "
                + Words.count(data.patterns().neurons(), "value")
                + Phrases.appearance(data.appearance())
                + ".";
    }
}
