package playmark.grader.intake;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.UnicodePathExtraField;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;
import playmark.text.Decoding;

/** Lists the files of zips and tarballs as items. Nothing is ever unpacked under its own name. */
final class Archives {
    private static final int LONGEST_LINK = 4096;
    private static final int LONGEST_TAR_HEADER = 1 << 18;
    /** Stored, deflate, deflate64 and bzip2. The other methods need libraries that are not bundled. */
    private static final Set<Integer> ZIP_METHODS = Set.of(0, 8, 9, 12);

    private Archives() {}

    /** Takes a tarball's entries. The target of a hard link is a path from the tarball's root. */
    interface TarReceiver {
        void accept(Item item, boolean hardLink) throws IOException;
    }

    /** A name without the ending of any kind of archive, whether or not that kind can be opened. */
    static String withoutEnding(String name) {
        return name.replaceFirst("(?i)(\\.tar)?\\.(zip|jar|tar|tgz|gz|bz2|tbz2?|rar|7z|xz|zst)$", "");
    }

    /** Canvas has been known to turn {@code x.tar.gz} into {@code x.tar-1.gz}, so any {@code .gz} counts. */
    static boolean isArchive(String name) {
        return name.toLowerCase(Locale.ROOT).matches("(?s).*\\.(zip|tar|tgz|gz|bz2|tbz2?)");
    }

    /** Whether a stream starts as a zip does. The stream is left where it was. */
    static boolean isZip(BufferedInputStream in) throws IOException {
        return startsWith(in, 'P', 'K');
    }

    private static boolean startsWith(BufferedInputStream in, int first, int second) throws IOException {
        in.mark(2);
        boolean matches = in.read() == first && in.read() == second;
        in.reset();
        return matches;
    }

    /** Reads only the index, so that damage to one entry is found when that entry is opened. */
    static ZipFile openZip(SeekableByteChannel channel) throws IOException {
        return ZipFile.builder()
                .setSeekableByteChannel(channel)
                .setIgnoreLocalFileHeader(true)
                .get();
    }

    /** Whether its entries claim more bytes than it has, as they do when they share them to make a bomb. */
    static boolean overlaps(ZipFile zip, long size) {
        long left = size;
        for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
            left -= entry.getCompressedSize();
            if (left < 0) {
                return true;
            }
        }
        return false;
    }

    /** The items can be opened, by several threads, for as long as the zip is open. */
    static void listZip(ZipFile zip, Consumer<Item> receiver) {
        for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
            receiver.accept(new Item(
                    path(entry), entry.isUnixSymlink() ? linkTarget(zip, entry) : null, 0, () -> open(zip, entry)));
        }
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

    private static InputStream open(ZipFile zip, ZipArchiveEntry entry) throws IOException {
        if (entry.getGeneralPurposeBit().usesEncryption()) {
            throw new Refusal("The zip is protected by a password.");
        }
        if (!ZIP_METHODS.contains(entry.getMethod())) {
            throw new Refusal("The zip is compressed in an unusual way. Make it again with the standard settings.");
        }
        CheckedInputStream checked;
        // Finding where an entry starts moves the position that all threads share. Reading it does not.
        synchronized (zip) {
            try {
                checked = new CheckedInputStream(zip.getInputStream(entry), new CRC32());
            } catch (IllegalArgumentException e) {
                throw new ZipException(path(entry) + " is damaged: " + e.getMessage());
            }
        }
        return new ProxyInputStream(checked) {
            @Override
            protected void afterRead(int bytes) throws IOException {
                if (bytes < 0 && checked.getChecksum().getValue() != entry.getCrc()) {
                    throw new ZipException(path(entry) + " is damaged: its checksum is wrong");
                }
            }
        };
    }

    /** A link that cannot be read points nowhere, and is passed over like any link that stays inside. */
    private static String linkTarget(ZipFile zip, ZipArchiveEntry entry) {
        try (InputStream in = open(zip, entry)) {
            return new String(in.readNBytes(LONGEST_LINK), StandardCharsets.UTF_8);
        } catch (IOException | Refusal e) {
            return "";
        }
    }

    /**
     * Lists a tarball, compressed or not. Each item can be opened only while the receiver has it.
     *
     * @param meter wraps what decompression gives, since skipping an entry costs as much as reading it
     */
    static void listTar(BufferedInputStream in, UnaryOperator<InputStream> meter, TarReceiver receiver)
            throws IOException {
        InputStream plain = startsWith(in, 0x1f, 0x8b)
                ? meter.apply(new GzipCompressorInputStream(in))
                : startsWith(in, 'B', 'Z') ? meter.apply(new BZip2CompressorInputStream(in, true)) : in;
        var bounded = new HeaderBound(plain);
        try (var tar = new TarArchiveInputStream(bounded, StandardCharsets.UTF_8.name())) {
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                bounded.left = entry.getSize() + LONGEST_TAR_HEADER;
                String path = entry.getName()
                        + (entry.isDirectory() && !entry.getName().endsWith("/") ? "/" : "");
                receiver.accept(
                        new Item(path, linkTarget(entry), 0, () -> CloseShieldInputStream.wrap(tar)), entry.isLink());
            }
        }
    }

    /** A tar header is read whole into memory, however long it says it is, so the stream ends that early. */
    private static final class HeaderBound extends ProxyInputStream {
        private long left = LONGEST_TAR_HEADER;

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
            return readNBytes((int) Math.min(bytes, LONGEST_TAR_HEADER)).length;
        }
    }

    private static @Nullable String linkTarget(TarArchiveEntry entry) {
        return entry.isSymbolicLink() || entry.isLink() ? entry.getLinkName() : null;
    }
}
