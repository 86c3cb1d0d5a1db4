package sigmapi.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import sigmapi.model.BadInputException;

/** The outside of a model file: a header, tagged sections and a checksum. */
@SuppressWarnings("ByteBufferBackingArray") // Source.buffer allocates each array, at offset 0
final class Frame {
    static final byte[] MAGIC = {(byte) 0x89, 'S', 'I', 'G', 'M', 'A', 'P', 'I'};

    private static final int VERSION = 1;
    private static final int CHECKSUM = Integer.BYTES;
    private static final int HEADER = MAGIC.length + Integer.BYTES + Long.BYTES + CHECKSUM;
    private static final int SECTION_HEADER = Tag.BYTES + Long.BYTES;

    /** A section to write. Its length is known beforehand, so that a model can go down a pipe. */
    record Section(Tag tag, long bytes, OutputFile.Content content) {}

    private Frame() {}

    static void write(List<Section> sections, OutputStream file) throws IOException {
        long length = (long) HEADER + CHECKSUM;
        for (Section section : sections) {
            length += SECTION_HEADER + section.bytes();
        }
        ByteBuffer header = Source.buffer(HEADER).put(MAGIC).putInt(VERSION).putLong(length);
        CheckedOutputStream out = new CheckedOutputStream(file, new CRC32());
        out.write(header.putInt(headerChecksum(header)).array());
        for (Section section : sections) {
            ByteBuffer start = Source.buffer(SECTION_HEADER).put(section.tag().bytes());
            out.write(start.putLong(section.bytes()).array());
            section.content().writeTo(out);
        }
        int checksum = (int) out.getChecksum().getValue();
        file.write(Source.buffer(CHECKSUM).putInt(checksum).array());
    }

    /** Checks the whole file and finds its sections. */
    static Map<Tag, SectionReader> read(Source source) throws IOException {
        long size = source.channel().size();
        checkHeader(source, size);
        long end = size - CHECKSUM;
        checkSum(source, "its checksum", source.read(end, CHECKSUM).getInt(), checksum(source, end));
        Map<Tag, SectionReader> sections = new EnumMap<>(Tag.class);
        SectionReader rest = new SectionReader(source, "the list of sections", HEADER, end);
        while (rest.remaining() > 0) {
            byte[] letters = rest.take(Tag.BYTES).array();
            long bytes = rest.take(Long.BYTES).getLong();
            long start = rest.skip(bytes, 1);
            Tag tag = Arrays.stream(Tag.values())
                    .filter(known -> Arrays.equals(known.bytes(), letters))
                    .findAny()
                    .orElse(null);
            if (tag != null) {
                sections.put(tag, new SectionReader(source, "section " + tag, start, start + bytes));
            } else if (!Character.isLowerCase(letters[0])) {
                throw newer(source, "has a section that this release does not know");
            }
        }
        return sections;
    }

    /** The header has a checksum of its own, so that damage to it is not taken for a newer or a shortened file. */
    private static void checkHeader(Source source, long size) {
        ByteBuffer header = source.read(0, (int) Math.min(size, HEADER));
        int present = Math.min(header.limit(), MAGIC.length);
        if (size == 0 || !Arrays.equals(header.array(), 0, present, MAGIC, 0, present)) {
            throw new BadInputException(source.path() + (size == 0 ? " is empty" : " is not a sigmapi model")
                    + ": give a model that `sigmapi train` wrote");
        }
        if (size < HEADER + CHECKSUM) {
            throw truncated(source, size, "at least " + (HEADER + CHECKSUM));
        }
        int version = header.position(MAGIC.length).getInt();
        long length = header.getLong();
        checkSum(source, "its header's checksum", header.getInt(), headerChecksum(header));
        if (version != VERSION) {
            throw newer(source, "has format version " + version + ", and this release reads up to " + VERSION);
        }
        if (size < length) {
            throw truncated(source, size, String.valueOf(length));
        }
        if (size > length) {
            throw source.damaged("it has " + size + " bytes, not " + length);
        }
    }

    private static int headerChecksum(ByteBuffer header) {
        CRC32 crc = new CRC32();
        crc.update(header.array(), 0, HEADER - CHECKSUM);
        return (int) crc.getValue();
    }

    private static int checksum(Source source, long end) {
        CRC32 crc = new CRC32();
        ByteBuffer chunk = Source.buffer((int) Math.min(Source.CHUNK, end));
        for (long at = 0; at < end; at += Source.CHUNK) {
            source.read(at, (int) Math.min(Source.CHUNK, end - at), chunk.clear());
            crc.update(chunk.flip());
        }
        return (int) crc.getValue();
    }

    private static void checkSum(Source source, String what, int stored, int found) {
        if (stored != found) {
            HexFormat hex = HexFormat.of();
            throw source.damaged(what + " is " + hex.toHexDigits(found) + ", not " + hex.toHexDigits(stored));
        }
    }

    private static BadInputException truncated(Source source, long size, String expected) {
        return new BadInputException(source.path() + " is truncated (it has " + size + " bytes of " + expected
                + "): copy it again, or train it again");
    }

    private static BadInputException newer(Source source, String how) {
        return new BadInputException(source.path() + " " + how + ": open it with a newer sigmapi");
    }
}
