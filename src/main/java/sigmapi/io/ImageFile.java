package sigmapi.io;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import sigmapi.model.BadInputException;
import sigmapi.model.Heap;
import sigmapi.model.PatternFormat;
import sigmapi.model.Patterns;
import sigmapi.model.Scaling;
import sigmapi.model.Shape;

/** An image as one pattern: dark is ink, and transparent is paper. */
final class ImageFile {
    private static final long MAX_PIXELS = 1 << 26;
    private static final int PBM_LINE = 70;
    private static final double WHITE = 255;
    private static final double DEFAULT_LEVEL = 128;

    private ImageFile() {}

    static void read(InputStream in, Sheet sheet) throws IOException {
        BufferedImage image = decode(in, sheet);
        PatternReader options = sheet.options;
        Optional<Shape> wanted = options.resize.or(() -> options.shape).or(options.like::shape);
        if (wanted.isEmpty() && (long) image.getWidth() * image.getHeight() > Patterns.MAX_NEURONS) {
            throw sheet.bad("has more than " + Patterns.MAX_NEURONS + " pixels: give --resize, as in --resize 64x64");
        }
        Shape shape = wanted.orElseGet(() -> new Shape(image.getWidth(), image.getHeight()));
        double[] light =
                new Scaling(image.getWidth(), image.getHeight(), shape).means((row, y) -> brightness(image, y, row));
        double level = options.level(true).orElse(DEFAULT_LEVEL);
        if (level <= 1 || level > WHITE) {
            throw sheet.bad("has pixels from 0 to 255: give a --threshold above 1, up to 255");
        }
        float[] ink = new float[light.length];
        for (int j = 0; j < ink.length; j++) {
            ink[j] = light[j] < level ? 1 : 0;
        }
        sheet.shape = Optional.of(shape);
        sheet.add(ink, ink.length, "image", 1);
        sheet.name(sheet.file.replaceFirst("(?s).*[/\\\\]", "").replaceFirst("\\.\\w+(\\.gz)?$", ""));
    }

    static void write(Patterns patterns, Shape shape, PatternFormat format, OutputStream out) throws IOException {
        if (format == PatternFormat.PBM) {
            writePlainPbm(patterns, shape, out);
            return;
        }
        boolean jpeg = format == PatternFormat.JPEG;
        BufferedImage image = new BufferedImage(
                shape.width(), shape.height(), jpeg ? BufferedImage.TYPE_BYTE_GRAY : BufferedImage.TYPE_BYTE_BINARY);
        for (int j = 0; j < shape.pixels(); j++) {
            image.setRGB(j % shape.width(), j / shape.width(), patterns.get(0, j) > 0 ? 0xFF00_0000 : 0xFFFF_FFFF);
        }
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            if (!ImageIO.write(image, format.name(), stream)) {
                throw new IOException("this Java has no writer for " + format);
            }
        }
    }

    /** The plug-in that reads PBM writes a byte for each pixel, where the format has a bit. */
    private static void writePlainPbm(Patterns patterns, Shape shape, OutputStream out) throws IOException {
        TextSink.write(out, text -> {
            text.put("P1\n" + shape.width() + " " + shape.height() + "\n");
            for (int j = 0; j < shape.pixels(); j++) {
                text.put(patterns.get(0, j) > 0 ? '1' : '0');
                int written = j % shape.width() + 1;
                if (written == shape.width() || written % PBM_LINE == 0) {
                    text.put('\n');
                }
            }
        });
    }

    private static BufferedImage decode(InputStream in, Sheet sheet) throws IOException {
        try (ImageInputStream stream = new MemoryCacheImageInputStream(in)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
            if (!readers.hasNext()) {
                throw sheet.bad("is no image: give PNG, JPEG or PBM");
            }
            ImageReader reader = readers.next();
            try {
                boolean jpeg = reader.getFormatName().equalsIgnoreCase("jpeg");
                Orientation held = jpeg ? Orientation.ofJpeg(stream) : Orientation.UPRIGHT;
                reader.setInput(stream, true, true);
                return held.apply(decode(reader, sheet));
            } catch (BadInputException refusal) {
                throw refusal;
            } catch (IOException | RuntimeException problem) {
                // Decoders meet damage with all kinds of exception.
                throw new BadInputException(sheet.file + " is a damaged image: copy or save it again", problem);
            } finally {
                reader.dispose();
            }
        }
    }

    private static BufferedImage decode(ImageReader reader, Sheet sheet) throws IOException {
        long pixels = (long) reader.getWidth(0) * reader.getHeight(0);
        if (pixels > MAX_PIXELS) {
            throw sheet.bad("claims " + pixels + " pixels, past the limit of " + MAX_PIXELS + ": scale it down first");
        }
        Heap.require("reading " + sheet.file, (double) pixels * Integer.BYTES);
        List<String> warnings = new ArrayList<>();
        reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
        BufferedImage image = reader.read(0);
        // Java fills in the rest of a JPEG that is cut short, and only warns.
        if (warnings.stream().anyMatch(warning -> warning.matches("(?is).*(truncated|premature).*"))) {
            throw sheet.bad("is cut short: copy or save it again");
        }
        return image;
    }

    /** One row on white paper, from 0 to 255. Grey is read raw, since Java would take it for linear and lighten it. */
    private static void brightness(BufferedImage image, int y, double[] row) {
        ColorModel colours = image.getColorModel();
        boolean grey = colours.getColorSpace().getType() == ColorSpace.TYPE_GRAY;
        double white = Math.scalb(1.0, colours.getComponentSize(0)) - 1;
        int[] pixels = image.getRGB(0, y, row.length, 1, null, 0, row.length);
        for (int x = 0; x < row.length; x++) {
            int argb = pixels[x];
            double light = grey
                    ? image.getRaster().getSample(x, y, 0) * WHITE / white
                    : (299 * ((argb >> 16) & 0xFF) + 587 * ((argb >> 8) & 0xFF) + 114 * (argb & 0xFF)) / 1000.0;
            row[x] = WHITE - (WHITE - light) * (argb >>> 24) / WHITE;
        }
    }
}
