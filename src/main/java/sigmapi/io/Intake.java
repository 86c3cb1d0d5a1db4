package sigmapi.io;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import sigmapi.model.Appearance;
import sigmapi.model.BadInputException;
import sigmapi.model.PatternFormat;
import sigmapi.model.Patterns;
import sigmapi.model.Probes;
import sigmapi.model.Scaling;
import sigmapi.model.Shape;

/** One run of a {@link PatternReader}: it hands each file to its parser, and joins what they found. */
final class Intake {
    private final PatternReader options;
    private final List<Sheet> sheets = new ArrayList<>();

    Intake(PatternReader options) {
        this.options = options;
    }

    void read(Path file) {
        if (file.toString().equals("-") && options.standardInput.isPresent()) {
            read(options.standardInput.get(), "standard input");
        } else if (Files.isDirectory(file)) {
            ImageFolder.list(file).forEach(this::readFile);
        } else {
            readFile(file);
        }
    }

    private void readFile(Path file) {
        try (InputStream in = open(file)) {
            read(in, file.toString());
        } catch (IOException problem) {
            throw FileErrors.unreadable(file, problem);
        }
    }

    /** A channel's stream cannot tell what is available in a pipe, and a plain stream words its failures badly. */
    static InputStream open(Path file) throws IOException {
        boolean pipe = Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file);
        return pipe ? new FileInputStream(file.toFile()) : Files.newInputStream(file);
    }

    void read(InputStream raw, String name) {
        try {
            InputStream in = Packing.unpacked(raw);
            byte[] head = Packing.head(in);
            Sheet sheet = new Sheet(options, name, options.format.orElseGet(() -> Formats.ofContent(head, name)));
            Formats.parse(in, head, sheet);
            if (options.hasLabelColumn() && sheet.labels.isEmpty()) {
                throw sheet.bad("has no column that could hold labels: give --labels a file of them");
            }
            sheet.requireNoLabelColumn();
            sheet.levels().requireOneMeaning();
            sheets.add(sheet);
        } catch (IOException problem) {
            throw FileErrors.unreadable(name, problem);
        }
    }

    PatternData finish() {
        OptionalDouble level = level();
        List<PatternData> parts =
                sheets.stream().map(sheet -> part(sheet, level)).toList();
        for (int i = 1; i < parts.size(); i++) {
            requireAlike(parts.get(0), parts.get(i), sheets.get(i));
        }
        Patterns patterns = join(parts.stream().map(PatternData::patterns).toList());
        Optional<Patterns> known = parts.stream().allMatch(part -> part.known().isEmpty())
                ? Optional.empty()
                : Optional.of(join(parts.stream()
                        .map(PatternData::probes)
                        .map(Probes::known)
                        .toList()));
        return new PatternData(patterns, known, appearance(parts, level), labels(patterns.count()));
    }

    /** The level that splits grey numbers: the middle of their range in all files, unless one was given. */
    private OptionalDouble level() {
        List<Census> greys = sheets.stream()
                .map(sheet -> sheet.levels().census())
                .filter(Census::isGrey)
                .toList();
        if (greys.isEmpty() || options.level(false).isPresent()) {
            return greys.isEmpty() ? OptionalDouble.empty() : options.level(false);
        }
        double least = greys.stream().mapToDouble(Census::least).min().orElseThrow();
        double most = greys.stream().mapToDouble(Census::most).max().orElseThrow();
        if (least == most) {
            throw sheets.get(0).bad("holds only the value " + Spelling.plain(most) + ": give --threshold");
        }
        return OptionalDouble.of((least + most) / 2);
    }

    private PatternData part(Sheet sheet, OptionalDouble level) {
        Patterns patterns = sheet.levels().patterns(level);
        Optional<Shape> shape = shape(sheet, patterns.neurons());
        Optional<Patterns> known = sheet.levels().known();
        if (options.resize.isPresent() && !options.resize.equals(shape)) {
            Shape from = shape.orElseThrow(() -> sheet.bad("has no shape to resize from: give --shape too"));
            Scaling scaling = new Scaling(from, options.resize.get());
            patterns = scaling.apply(patterns);
            known = known.map(scaling::apply);
        }
        Appearance look = Appearance.PLAIN.withShape(options.resize.or(() -> shape));
        return new PatternData(inverts() ? patterns.inverted() : patterns, known, look, List.of());
    }

    private Optional<Shape> shape(Sheet sheet, int neurons) {
        if (options.shape.isPresent() && options.shape.get().pixels() != neurons && !sheet.format.isImage()) {
            throw sheet.bad("has patterns of " + neurons + " values, but the shape " + options.shape.get() + " has "
                    + options.shape.get().pixels() + ": correct --shape, or give --labels if a column holds labels");
        }
        return options.shape
                .filter(given -> !sheet.format.isImage())
                .or(() -> sheet.shape)
                .or(() -> options.like.shape().filter(earlier -> earlier.pixels() == neurons));
    }

    private void requireAlike(PatternData first, PatternData other, Sheet sheet) {
        Optional<Shape> shape = first.appearance().shape();
        Optional<Shape> otherShape = other.appearance().shape();
        if (shape.isPresent() && otherShape.isPresent() && !shape.equals(otherShape)) {
            throw sheet.bad("is " + otherShape.get() + ", but " + sheets.get(0).file + " is " + shape.get()
                    + ": give --resize, as in --resize 64x64");
        }
        if (other.patterns().neurons() != first.patterns().neurons()) {
            throw sheet.bad("has " + other.patterns().neurons() + " values a pattern, but " + sheets.get(0).file
                    + " has " + first.patterns().neurons() + ": give patterns of one length");
        }
    }

    private Appearance appearance(List<PatternData> parts, OptionalDouble level) {
        PatternFormat format = sheets.get(0).format;
        boolean named = sheets.stream().anyMatch(Sheet::hasNames);
        return new Appearance(
                format,
                parts.stream()
                        .flatMap(part -> part.appearance().shape().stream())
                        .findFirst(),
                named ? sheets.stream().flatMap(sheet -> sheet.names().stream()).toList() : List.of(),
                format.isImage() ? options.level(true) : level,
                inverts());
    }

    private boolean inverts() {
        return options.invert.orElse(options.like.inverted());
    }

    private List<String> labels(int patterns) {
        if (!(options.labels.orElse(Labels.Column.NONE) instanceof Labels.InFile file)) {
            return sheets.stream().flatMap(sheet -> sheet.labels.stream()).toList();
        }
        List<String> labels = LabelFile.read(file.path(), patterns);
        if (labels.size() != patterns) {
            throw new BadInputException(file.path() + " has " + labels.size() + " labels, but there are " + patterns
                    + " patterns: give a label for each, one a line");
        }
        return labels;
    }

    private static Patterns join(List<Patterns> parts) {
        if (parts.size() == 1) {
            return parts.get(0);
        }
        Patterns.Builder all = new Patterns.Builder(parts.get(0).neurons());
        parts.forEach(all::addAll);
        return all.build();
    }
}
