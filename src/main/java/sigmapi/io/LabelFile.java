package sigmapi.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A file of labels: text with one a line, or an array. */
final class LabelFile {
    private static final Pattern HEADER = Pattern.compile("(?i)labels?|class(es)?|targets?|category|y");

    private LabelFile() {}

    /** The labels. A header is dropped only if that leaves as many as are expected. */
    static List<String> read(Path file, int expected) {
        try (InputStream raw = Intake.open(file)) {
            InputStream in = Packing.unpacked(raw);
            byte[] head = Packing.head(in);
            if (new String(head, StandardCharsets.ISO_8859_1).startsWith(NpyFile.MAGIC)) {
                return NpyFile.open(in, file.toString()).labels();
            }
            if (IdxFile.starts(head)) {
                return IdxFile.open(in, file.toString()).labels();
            }
            List<String> labels = Lines.parse(in, file.toString(), LabelFile::lines);
            return labels.size() == expected + 1 && isHeader(labels.get(0)) ? labels.subList(1, expected + 1) : labels;
        } catch (IOException problem) {
            throw FileErrors.unreadable(file, problem);
        }
    }

    /** Whether a column of this name holds labels. */
    static boolean isHeader(String name) {
        return HEADER.matcher(name).matches();
    }

    private static List<String> lines(Lines lines) throws IOException {
        List<String> labels = new ArrayList<>();
        while (lines.next()) {
            String label = Spelling.label(lines.text(lines.start(), lines.end()));
            if (!label.isEmpty() && !label.startsWith("# ")) {
                labels.add(label);
            }
        }
        return labels;
    }
}
