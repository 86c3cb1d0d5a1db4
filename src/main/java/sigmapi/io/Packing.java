package sigmapi.io;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;

/** Takes off gzip, and lets a reader look at a file's first bytes. */
final class Packing {
    static final int HEAD = 1 << 13;

    private static final int BUFFER = 1 << 16;

    private Packing() {}

    /** The content, as a stream that {@link #head} can look into. */
    static InputStream unpacked(InputStream in) throws IOException {
        InputStream buffered = buffered(in);
        byte[] head = head(buffered);
        boolean packed = head.length > 1 && head[0] == 0x1F && head[1] == (byte) 0x8B;
        return packed ? buffered(new GZIPInputStream(buffered, BUFFER)) : buffered;
    }

    /** Up to {@link #HEAD} bytes, which are left to be read again. */
    static byte[] head(InputStream in) throws IOException {
        in.mark(HEAD);
        byte[] head = in.readNBytes(HEAD);
        in.reset();
        return head;
    }

    private static InputStream buffered(InputStream in) {
        return new BufferedInputStream(in, BUFFER);
    }
}
