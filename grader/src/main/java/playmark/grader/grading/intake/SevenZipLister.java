package playmark.grader.grading.intake;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import org.apache.commons.compress.archivers.sevenz.SevenZMethod;
import org.apache.commons.compress.archivers.zip.UnixStat;

/** Lists a 7z archive's files. */
final class SevenZipLister {
    private static final Set<SevenZMethod> COMPRESSING = Set.of(
            SevenZMethod.LZMA, SevenZMethod.LZMA2, SevenZMethod.DEFLATE, SevenZMethod.DEFLATE64, SevenZMethod.BZIP2);

    private SevenZipLister() {}

    /** Lists an archive within a budget, and closes the channel. */
    static void list(SeekableByteChannel channel, UnpackingBudget budget, ArchiveLister.Receiver receiver)
            throws IOException {
        try (channel;
                SevenZFile archive = open(channel, budget)) {
            // Files are compressed together, so that reaching one may cost as much as reading all before it.
            archive.getEntries().forEach(entry -> budget.addUnpacked(entry.getSize()));
            for (var entry = archive.getNextEntry(); entry != null; entry = archive.getNextEntry()) {
                requirePlainMethods(entry);
                String path = ArchiveLister.path(entry).replace('\\', '/');
                receiver.accept(new SubmittedFile(path, isLink(entry) ? "" : null, 0, () -> current(archive)), false);
            }
        }
    }

    private static SevenZFile open(SeekableByteChannel channel, UnpackingBudget budget) throws IOException {
        SevenZipIndexPreparer.prepare(channel, budget);
        return SevenZFile.builder()
                .setSeekableByteChannel(channel.position(0))
                .setMaxMemoryLimitKiB(LzmaMemoryLimit.MOST_BYTES >> 10)
                .setDefaultName("unnamed.7z")
                .setUseDefaultNameForUnnamedEntries(true)
                .get();
    }

    private static void requirePlainMethods(SevenZArchiveEntry entry) {
        List<SevenZMethod> methods = new ArrayList<>();
        if (entry.getContentMethods() != null) {
            entry.getContentMethods().forEach(step -> methods.add(step.getMethod()));
        }
        if (methods.contains(SevenZMethod.AES256SHA256)) {
            throw new SubmissionRefusedException(ArchiveLister.LOCKED);
        }
        // What lies between two compressors has no limit.
        if (methods.stream().filter(COMPRESSING::contains).count() > 1) {
            throw new SubmissionRefusedException(ArchiveLister.UNUSUAL);
        }
    }

    /** A Unix mode is kept in the upper half of the attributes. */
    private static boolean isLink(SevenZArchiveEntry entry) {
        return ((entry.getWindowsAttributes() >>> Short.SIZE) & UnixStat.FILE_TYPE_FLAG) == UnixStat.LINK_FLAG;
    }

    private static InputStream current(SevenZFile archive) {
        return new InputStream() {
            @Override
            public int read() throws IOException {
                return archive.read();
            }

            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                return archive.read(buffer, offset, length);
            }
        };
    }
}
