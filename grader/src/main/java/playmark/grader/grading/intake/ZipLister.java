package playmark.grader.grading.intake;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.UnicodePathExtraField;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.io.EndianUtils;
import org.apache.commons.io.input.ProxyInputStream;
import org.tukaani.xz.LZMAInputStream;
import playmark.text.Decoding;

/** Lists a zip's files, from its index. */
public final class ZipLister {
    private static final int LONGEST_LINK = 4096;

    private ZipLister() {}

    /** Lists a zip within a budget, and closes the channel. */
    static void list(SeekableByteChannel channel, UnpackingBudget budget, ArchiveLister.Receiver receiver)
            throws IOException {
        // The index is measured as it is read, since the size that a zip gives for it may be false.
        var inIndex = new AtomicBoolean(true);
        try (channel;
                ZipFile zip = open(new MeteredChannel(channel, bytes -> budget.addIndex(inIndex.get() ? bytes : 0)))) {
            inIndex.set(false);
            if (overlaps(zip, channel.size())) {
                throw new ZipException("its entries overlap, or are cut short");
            }
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                receiver.accept(item(zip, entry), false);
            }
        }
    }

    /** The files can be opened, by several threads, for as long as the channel is open. */
    public static List<SubmittedFile> all(SeekableByteChannel channel) throws IOException {
        ZipFile zip = open(channel);
        return Collections.list(zip.getEntries()).stream()
                .map(entry -> item(zip, entry))
                .toList();
    }

    /** Reads only the index, so that damage to one entry is found when that entry is opened. */
    private static ZipFile open(SeekableByteChannel channel) throws IOException {
        return ZipFile.builder()
                .setSeekableByteChannel(channel)
                .setIgnoreLocalFileHeader(true)
                .get();
    }

    /** Whether its entries claim more bytes than it has, as they do when they share them to make a bomb. */
    private static boolean overlaps(ZipFile zip, long size) {
        long left = size;
        for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
            left -= entry.getCompressedSize();
            if (left < 0) {
                return true;
            }
        }
        return false;
    }

    private static SubmittedFile item(ZipFile zip, ZipArchiveEntry entry) {
        return new SubmittedFile(
                path(entry), entry.isUnixSymlink() ? linkTarget(zip, entry) : null, 0, () -> content(zip, entry));
    }

    /** Zips made on Windows may have backslashes, and names in no declared encoding. */
    private static String path(ZipArchiveEntry entry) {
        String name = entry.getName();
        if (entry.getExtraField(UnicodePathExtraField.UPATH_ID) instanceof UnicodePathExtraField unicode
                && unicode.getUnicodeName() != null) {
            name = new String(unicode.getUnicodeName(), StandardCharsets.UTF_8);
        } else if (name.contains("?")) {
            name = Decoding.text(entry.getRawName());
        }
        return name.replace('\\', '/');
    }

    private static InputStream content(ZipFile zip, ZipArchiveEntry entry) throws IOException {
        if (entry.getGeneralPurposeBit().usesEncryption()) {
            throw new SubmissionRefusedException(ArchiveLister.LOCKED);
        }
        boolean lzma = entry.getMethod() == ZipMethod.LZMA.getCode();
        if (!lzma && !zip.canReadEntryData(entry)) {
            throw new SubmissionRefusedException(ArchiveLister.UNUSUAL);
        }
        InputStream in;
        // Finding where an entry starts moves the position that all threads share. Reading it does not.
        synchronized (zip) {
            try {
                in = lzma ? zip.getRawInputStream(entry) : zip.getInputStream(entry);
            } catch (IllegalArgumentException e) {
                throw new ZipException(path(entry) + " is damaged: " + e.getMessage());
            }
        }
        var checked = new CheckedInputStream(lzma ? lzma(new BufferedInputStream(in), entry) : in, new CRC32());
        return new ProxyInputStream(checked) {
            @Override
            protected void afterRead(int bytes) throws IOException {
                if (bytes < 0 && checked.getChecksum().getValue() != entry.getCrc()) {
                    throw new ZipException(path(entry) + " is damaged: its checksum is wrong");
                }
            }
        };
    }

    /** Commons Compress lacks this method. Its data follow a version, a length, and five bytes of settings. */
    private static InputStream lzma(InputStream raw, ZipArchiveEntry entry) throws IOException {
        raw.skipNBytes(4);
        byte settings = (byte) raw.read();
        var in = new LZMAInputStream(raw, entry.getSize(), settings, EndianUtils.readSwappedInteger(raw));
        // Some tools write an end marker though the size is known.
        in.enableRelaxedEndCondition();
        return in;
    }

    /** A link that cannot be read points nowhere. */
    private static String linkTarget(ZipFile zip, ZipArchiveEntry entry) {
        try (InputStream in = content(zip, entry)) {
            return new String(in.readNBytes(LONGEST_LINK), StandardCharsets.UTF_8);
        } catch (IOException | SubmissionRefusedException e) {
            return "";
        }
    }
}
