package sigmapi.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sigmapi.model.BadInputException;
import sigmapi.model.PatternFormat;
import sigmapi.model.Shape;

/** A folder with an image for each pattern. */
final class ImageFolder {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,18}");
    private static final Pattern OTHER_IMAGE = Pattern.compile("(?is).*\\.(gif|bmp|tiff?|webp|heic|avif)");
    private static final int LONGEST_NAME = 40;

    private ImageFolder() {}

    /** The images by name, with 2 before 10. Hidden files, other files and inner folders are passed over. */
    static List<Path> list(Path folder) {
        List<Path> files = entries(folder).stream()
                .filter(file -> !file.getFileName().toString().startsWith(".") && !Files.isDirectory(file))
                .sorted(Comparator.comparing(ImageFolder::sortKey).thenComparing(Comparator.naturalOrder()))
                .toList();
        for (Path file : files) {
            if (OTHER_IMAGE.matcher(file.toString()).matches()) {
                throw new BadInputException(file + " is a kind of image that is not read: save it as PNG, or move it");
            }
        }
        List<Path> images = files.stream()
                .filter(file ->
                        Formats.ofName(file).filter(PatternFormat::isImage).isPresent())
                .toList();
        if (images.isEmpty()) {
            throw new BadInputException(folder + " is a folder with no PNG, JPEG or PBM in it: name the files");
        }
        return images;
    }

    /** Earlier files would be replaced, or would later pass for results. */
    static void requireFresh(Path folder) {
        if (!Files.exists(folder)) {
            OutputFile.check(folder);
        } else if (!Files.isDirectory(folder) || !entries(folder).isEmpty()) {
            throw new BadInputException(folder + " is in use: give a new or empty folder for the images");
        }
    }

    static void write(PatternData data, Shape shape, PatternFormat format, Path folder) {
        try {
            Files.createDirectories(folder);
        } catch (IOException problem) {
            throw FileErrors.failed("making the folder " + folder, problem);
        }
        for (int p = 0; p < data.patterns().count(); p++) {
            int place = p;
            String name = data.appearance().name(p).map(ImageFolder::suffix).orElse("");
            Path file = folder.resolve((p + 1) + name + "." + format.name().toLowerCase(Locale.ROOT));
            OutputFile.write(file, out -> ImageFile.write(data.patterns().select(place), shape, format, out));
        }
    }

    /** A name is the user's text, so nothing in it may act as a path. */
    private static String suffix(String name) {
        String safe = name.replaceAll("[^\\w+-]", "_");
        return "-" + safe.substring(0, Math.min(LONGEST_NAME, safe.length()));
    }

    private static String sortKey(Path file) {
        return NUMBER.matcher(file.getFileName().toString().toLowerCase(Locale.ROOT))
                .replaceAll(number -> "0".repeat(18 - number.group().length()) + number.group());
    }

    private static List<Path> entries(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.toList();
        } catch (IOException problem) {
            throw FileErrors.unreadable(folder, problem);
        }
    }
}
