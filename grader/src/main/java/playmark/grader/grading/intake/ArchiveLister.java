package playmark.grader.grading.intake;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.apache.commons.compress.MemoryLimitException;
import org.apache.commons.compress.PasswordRequiredException;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.ArchiveException;
import org.apache.commons.compress.archivers.ArchiveInputStream;
import org.apache.commons.compress.archivers.ArchiveStreamFactory;
import org.apache.commons.compress.archivers.cpio.CpioArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.compressors.CompressorException;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.write.TemporaryFolder;

/** Lists an archive's files, going by its content. Nothing is ever unpacked under its own name. */
public final class ArchiveLister {
    static final String LOCKED = "The archive is protected by a password.";
    static final String UNUSUAL =
            "The archive is compressed in an unusual way. Make it again with the standard settings.";

    private static final String ARCHIVE_ENDINGS = "zip|7z|tar|tgz|tbz2?|txz|tlz|tzst|cpio|arj";
    /** Any one file may be compressed, and {@code .ar} is also the ending of Arabic texts. */
    private static final String DOUBTFUL_ENDINGS = "gz|bz2|xz|lzma|zst|lz4|sz|z|ar";

    private static final String ENDINGS = ARCHIVE_ENDINGS + "|" + DOUBTFUL_ENDINGS;
    private static final int LONGEST_HEADER = 1 << 18;
    private static final int LARGEST_COPY_IN_MEMORY = 4 << 20;

    private ArchiveLister() {}

    /** Takes an archive's entries. The target of a hard link is a path from the archive's root. */
    public interface Receiver {
        void accept(SubmittedFile item, boolean hardLink) throws IOException;
    }

    /** A name without the ending of any kind of archive, whether or not that kind can be opened. */
    public static String withoutEnding(String name) {
        return name.replaceFirst("(?i)(\\.tar)?\\.(jar|rar|" + ENDINGS + ")$", "");
    }

    /** Canvas has been known to turn {@code x.tar.gz} into {@code x.tar-1.gz}, so any {@code .gz} counts. */
    public static boolean isArchive(String name) {
        return name.matches("(?is).*\\.(" + ENDINGS + ")");
    }

    /** Whether a name that {@link #isArchive} could as well be that of a compressed log or data file. */
    static boolean mayBeOneFile(String name) {
        return name.matches("(?is)(?!.*\\.tar).*\\.(" + DOUBTFUL_ENDINGS + ")");
    }

    /** Whether a stream starts as a zip does. The stream is left where it was. */
    public static boolean isZip(BufferedInputStream in) {
        return kindOf(in).equals(Optional.of(ArchiveStreamFactory.ZIP));
    }

    /** Lists an archive, compressed or not. Each file can be opened only while the receiver has it. */
    public static void list(InputStream archive, UnpackingBudget budget, Receiver receiver) throws IOException {
        try (var packed = new BufferedInputStream(budget.metered(archive));
                var in = kindOf(packed).isPresent() ? packed : decompressed(packed, budget)) {
            // An empty tarball has no signature.
            String kind = kindOf(in).orElse(ArchiveStreamFactory.TAR);
            switch (kind) {
                case ArchiveStreamFactory.ZIP -> ZipLister.list(copy(in), budget, receiver);
                case ArchiveStreamFactory.SEVEN_Z -> SevenZipLister.list(copy(in), budget, receiver);
                default -> listInOrder(kind, in, receiver);
            }
        } catch (PasswordRequiredException e) {
            throw new SubmissionRefusedException(LOCKED);
        } catch (MemoryLimitException e) {
            throw new SubmissionRefusedException(LzmaMemoryLimit.TOO_LARGE);
        }
    }

    private static Optional<String> kindOf(BufferedInputStream in) {
        try {
            return Optional.of(ArchiveStreamFactory.detect(in));
        } catch (ArchiveException unknown) {
            return Optional.empty();
        }
    }

    /** What decompression gives is metered, since skipping an entry costs as much as reading it. */
    private static BufferedInputStream decompressed(BufferedInputStream in, UnpackingBudget budget) throws IOException {
        String method;
        try {
            method = CompressorStreamFactory.detect(in);
        } catch (CompressorException none) {
            return in;
        }
        if (method.equals(CompressorStreamFactory.PACK200)) {
            // It is for compiled classes, and is unpacked whole, in memory.
            throw new SubmissionRefusedException(UNUSUAL);
        }
        return new BufferedInputStream(
                budget.metered(new CompressorStreamFactory(true).createCompressorInputStream(method, in)));
    }

    private static void listInOrder(String kind, InputStream in, Receiver receiver) throws IOException {
        var bounded = new HeaderBound(in);
        try (ArchiveInputStream<?> archive =
                new ArchiveStreamFactory(StandardCharsets.UTF_8.name()).createArchiveInputStream(kind, bounded)) {
            for (ArchiveEntry entry = archive.getNextEntry(); entry != null; entry = archive.getNextEntry()) {
                bounded.left = entry.getSize() + LONGEST_HEADER;
                receiver.accept(
                        new SubmittedFile(
                                path(entry), linkTarget(entry), 0, () -> CloseShieldInputStream.wrap(archive)),
                        entry instanceof TarArchiveEntry tar && tar.isLink());
            }
        }
    }

    /** An entry's name as a submitted file's path, in which a folder ends with a slash. */
    static String path(ArchiveEntry entry) {
        return entry.getName() + (entry.isDirectory() && !entry.getName().endsWith("/") ? "/" : "");
    }

    private static @Nullable String linkTarget(ArchiveEntry entry) {
        if (entry instanceof TarArchiveEntry tar && (tar.isSymbolicLink() || tar.isLink())) {
            return tar.getLinkName();
        }
        return entry instanceof CpioArchiveEntry cpio && cpio.isSymbolicLink() ? "" : null;
    }

    /** An archive whose index is at its end is copied first: to memory if it is small, or else to a temporary file. */
    private static SeekableByteChannel copy(InputStream in) throws IOException {
        byte[] start = in.readNBytes(LARGEST_COPY_IN_MEMORY);
        if (start.length < LARGEST_COPY_IN_MEMORY) {
            return new SeekableInMemoryByteChannel(start);
        }
        SeekableByteChannel file = TemporaryFolder.temporaryFile();
        try {
            for (byte[] block = start; block.length > 0; block = in.readNBytes(1 << 20)) {
                write(block, file);
            }
            return file.position(0);
        } catch (IOException | RuntimeException e) {
            file.close();
            throw e;
        }
    }

    /** A full disk is our trouble, and must not pass for a damaged archive. */
    static void write(byte[] block, SeekableByteChannel file) {
        try {
            Channels.newOutputStream(file).write(block);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A header is read whole into memory, however long it says it is, so the stream ends that early. */
    private static final class HeaderBound extends ProxyInputStream {
        private long left = LONGEST_HEADER;

        HeaderBound(InputStream in) {
            super(in);
        }

        @Override
        protected void afterRead(int bytes) throws IOException {
            left -= Math.max(0, bytes);
            if (left < 0) {
                throw new IOException("an entry's header is too long");
            }
        }

        /** Skipping must be counted too, here and by the meter, so it reads. */
        @Override
        public long skip(long bytes) throws IOException {
            return readNBytes((int) Math.min(bytes, LONGEST_HEADER)).length;
        }
    }
}
