package sigmapi.pictures;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import sigmapi.io.OutputFile;
import sigmapi.model.BadInputException;

/** Saves pictures. */
public final class Png {
    private Png() {}

    /** Throws a {@link BadInputException} unless a picture can be drawn for this path. Call it before long work. */
    public static void check(Path path) {
        if (!path.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw new BadInputException(path + " would hold a PNG picture: give a name that ends in .png");
        }
        try {
            new Font(Font.SANS_SERIF, Font.PLAIN, 1).getStringBounds("A", new FontRenderContext(null, true, true));
        } catch (RuntimeException | LinkageError | InternalError missing) {
            throw new BadInputException(
                    path + " cannot be drawn, as Java finds no fonts: install fontconfig and fonts-dejavu-core",
                    missing);
        }
    }

    /** Replaces the file in one step. */
    public static void write(BufferedImage image, Path path) {
        OutputFile.write(path, out -> out.write(bytes(image)));
    }

    /** The content of a PNG file. */
    public static byte[] bytes(BufferedImage image) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(image, "png", stream);
        } catch (IOException problem) {
            throw new UncheckedIOException("drawing failed: " + problem.getMessage(), problem);
        }
        return out.toByteArray();
    }
}
