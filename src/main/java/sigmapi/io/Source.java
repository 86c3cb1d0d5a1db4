package sigmapi.io;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import sigmapi.model.BadInputException;

/** An open model file. Reads name their own position, so threads do not disturb each other. */
record Source(FileChannel channel, Path path) {
    /** Bytes to move at once. The JDK copies each read through a native buffer of its size. */
    static final int CHUNK = 1 << 18;

    static ByteBuffer buffer(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Reads this many bytes at the buffer's position, and advances it. */
    void read(long position, int bytes, ByteBuffer into) {
        try {
            for (int done = 0; done < bytes; ) {
                int read = channel.read(into.slice(into.position(), Math.min(CHUNK, bytes - done)), position + done);
                if (read < 0) {
                    throw new EOFException("the file has become shorter");
                }
                into.position(into.position() + read);
                done += read;
            }
        } catch (IOException problem) {
            throw FileErrors.failed("reading " + path, problem);
        }
    }

    ByteBuffer read(long position, int bytes) {
        ByteBuffer buffer = buffer(bytes);
        read(position, bytes, buffer);
        return buffer.flip();
    }

    BadInputException damaged(String how) {
        return new BadInputException(path + " is damaged (" + how + "): copy it again, or train it again");
    }

    void close() {
        try {
            channel.close();
        } catch (IOException problem) {
            throw FileErrors.failed("closing " + path, problem);
        }
    }
}
