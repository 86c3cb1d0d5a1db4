package sigmapi.io;

import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEG;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegment;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegmentUtil;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import java.awt.image.BufferedImage;
import java.awt.image.WritableRaster;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** How a camera was held, which Exif gives as a tag from 1 to 8 in place of turning the pixels. */
record Orientation(int tag) {
    static final Orientation UPRIGHT = new Orientation(1);

    /** Leaves the stream where it was. Like viewers, it takes a JPEG whose Exif is damaged as upright. */
    static Orientation ofJpeg(ImageInputStream jpeg) throws IOException {
        long start = jpeg.getStreamPosition();
        try {
            List<JPEGSegment> segments = JPEGSegmentUtil.readSegments(jpeg, JPEG.APP1, "Exif");
            return segments.isEmpty() ? UPRIGHT : ofExif(segments.get(0).data());
        } catch (IOException | RuntimeException damaged) {
            return UPRIGHT;
        } finally {
            jpeg.seek(start);
        }
    }

    /** The image as a viewer shows it. */
    BufferedImage apply(BufferedImage stored) {
        if (tag < 2 || tag > 8) {
            return stored;
        }
        boolean transposed = tag > 4;
        boolean fromRight = List.of(2, 3, 7, 8).contains(tag);
        boolean fromBottom = List.of(3, 4, 6, 7).contains(tag);
        int width = stored.getWidth();
        int height = stored.getHeight();
        WritableRaster shown = stored.getRaster()
                .createCompatibleWritableRaster(transposed ? height : width, transposed ? width : height);
        Object pixel = null;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                pixel = stored.getRaster()
                        .getDataElements(fromRight ? width - 1 - x : x, fromBottom ? height - 1 - y : y, pixel);
                shown.setDataElements(transposed ? y : x, transposed ? x : y, pixel);
            }
        }
        return new BufferedImage(stored.getColorModel(), shown, stored.isAlphaPremultiplied(), null);
    }

    private static Orientation ofExif(InputStream exif) throws IOException {
        exif.skipNBytes(1); // the segment's name ends in two zeros, and the library takes off one
        try (ImageInputStream tiff = new MemoryCacheImageInputStream(exif)) {
            Entry entry = new TIFFReader().read(tiff).getEntryById(TIFF.TAG_ORIENTATION);
            return entry != null && entry.getValue() instanceof Number tag ? new Orientation(tag.intValue()) : UPRIGHT;
        }
    }
}
