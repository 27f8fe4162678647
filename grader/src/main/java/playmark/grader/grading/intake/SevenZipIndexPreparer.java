package playmark.grader.grading.intake;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.zip.CRC32;

/**
 * Reads the start of a 7z's index, for two things that Commons Compress does not do. It would unpack a compressed index
 * into memory however large, and it takes an index without the optional list of substreams for a damaged one.
 */
final class SevenZipIndexPreparer {
    /** Where the file holds a checksum, and then the index's offset, size and checksum. */
    private static final int POINTER_AT = 8;

    private static final int DATA_AT = 32;

    // The format's names for an index's sections.
    private static final int END = 0x00;
    private static final int HEADER = 0x01;
    private static final int MAIN_STREAMS = 0x04;
    private static final int PACK_INFO = 0x06;
    private static final int UNPACK_INFO = 0x07;
    private static final int SUBSTREAMS = 0x08;
    private static final int SIZE = 0x09;
    private static final int CRC = 0x0a;
    private static final int FOLDER = 0x0b;
    private static final int UNPACK_SIZE = 0x0c;
    private static final int ENCODED_HEADER = 0x17;

    private final DataInputStream in;

    private SevenZipIndexPreparer(byte[] index) {
        in = new DataInputStream(new ByteArrayInputStream(index));
    }

    /** Charges the index to the budget, and completes it. The channel must be our own copy of the archive. */
    static void prepare(SeekableByteChannel copy, UnpackingBudget budget) throws IOException {
        ByteBuffer pointer = littleEndian(read(copy, POINTER_AT, DATA_AT - POINTER_AT));
        long offset = pointer.getLong(4);
        long size = pointer.getLong(12);
        require(offset >= 0 && size >= 0 && offset <= copy.size() - size);
        budget.addIndex(size);
        byte[] bytes = read(copy, DATA_AT + offset, (int) size);
        require(checksum(bytes, 0) == pointer.getInt(20));
        var index = new SevenZipIndexPreparer(bytes);
        if (index.takes(ENCODED_HEADER)) {
            List<Long> sizes = index.unpackedSizes();
            if (sizes.size() > 1) {
                // Tools add a second method only to encrypt.
                throw new SubmissionRefusedException(ArchiveLister.LOCKED);
            }
            sizes.forEach(budget::addIndex);
        } else if (index.takes(HEADER)
                && index.takes(MAIN_STREAMS)
                && !index.unpackedSizes().isEmpty()) {
            int at = bytes.length - index.in.available();
            if (!index.takes(SUBSTREAMS)) {
                ByteBuffer whole = ByteBuffer.allocate(bytes.length + 2).put(bytes, 0, at);
                whole.put((byte) SUBSTREAMS).put((byte) END).put(bytes, at, bytes.length - at);
                replace(copy, offset, whole.array());
            }
        }
    }

    private static void replace(SeekableByteChannel copy, long offset, byte[] index) throws IOException {
        byte[] pointer = new byte[DATA_AT - POINTER_AT];
        littleEndian(pointer).putLong(4, offset).putLong(12, index.length).putInt(20, checksum(index, 0));
        littleEndian(pointer).putInt(0, checksum(pointer, 4));
        ArchiveLister.write(pointer, copy.position(POINTER_AT));
        ArchiveLister.write(index, copy.position(DATA_AT + offset));
    }

    /** Reads the lists of packed streams and of their methods, and gives what each method unpacks to. */
    private List<Long> unpackedSizes() throws IOException {
        if (takes(PACK_INFO)) {
            number(); // Where the streams start.
            long streams = number();
            numbers(takes(SIZE) ? streams : 0);
            endSection(streams);
        }
        if (!takes(UNPACK_INFO)) {
            return List.of();
        }
        require(takes(FOLDER));
        long folders = number();
        require(takes(END));
        long outputs = 0;
        for (long i = 0; i < folders; i++) {
            outputs += outputsOfFolder();
        }
        require(takes(UNPACK_SIZE));
        List<Long> sizes = numbers(outputs);
        endSection(folders);
        return sizes;
    }

    /** A folder is a chain of methods, each with an id and perhaps settings, followed by how they are joined. */
    private long outputsOfFolder() throws IOException {
        long inputs = 0;
        long outputs = 0;
        for (long methods = number(); methods > 0; methods--) {
            int flags = in.readUnsignedByte();
            in.skipNBytes(flags & 0x0f);
            boolean branches = (flags & 0x10) != 0;
            inputs += branches ? number() : 1;
            outputs += branches ? number() : 1;
            in.skipNBytes((flags & 0x20) != 0 ? number() : 0);
        }
        require(outputs > 0);
        long packed = inputs - (outputs - 1);
        numbers(2 * (outputs - 1) + (packed > 1 ? packed : 0));
        return outputs;
    }

    /** A section may end with checksums, of all its items or of those that a row of bits marks. */
    private void endSection(long items) throws IOException {
        if (takes(CRC)) {
            boolean all = in.readBoolean();
            long checksums = all
                    ? items
                    : BitSet.valueOf(in.readNBytes((int) ((items + 7) / 8))).cardinality();
            in.skipNBytes(checksums * Integer.BYTES);
        }
        require(takes(END));
    }

    private boolean takes(int id) throws IOException {
        in.mark(1);
        if (in.read() == id) {
            return true;
        }
        in.reset();
        return false;
    }

    private List<Long> numbers(long count) throws IOException {
        List<Long> numbers = new ArrayList<>();
        while (numbers.size() < count) {
            numbers.add(number());
        }
        return numbers;
    }

    /** The first byte's leading ones count the bytes that follow, lowest first. Its other bits are the highest. */
    private long number() throws IOException {
        int first = in.readUnsignedByte();
        int more = Integer.numberOfLeadingZeros(~(first << 24));
        long value = (long) (first & (0xff >> more)) << (Byte.SIZE * more);
        for (int i = 0; i < more; i++) {
            value |= (long) in.readUnsignedByte() << (Byte.SIZE * i);
        }
        return value;
    }

    private static byte[] read(SeekableByteChannel channel, long position, int length) throws IOException {
        byte[] bytes = new byte[length];
        new DataInputStream(Channels.newInputStream(channel.position(position))).readFully(bytes);
        return bytes;
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static int checksum(byte[] bytes, int from) {
        var crc = new CRC32();
        crc.update(bytes, from, bytes.length - from);
        return (int) crc.getValue();
    }

    private static void require(boolean sound) throws IOException {
        if (!sound) {
            throw new IOException("its index is damaged");
        }
    }
}
