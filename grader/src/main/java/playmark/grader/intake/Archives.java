package playmark.grader.intake;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;
import playmark.text.Decoding;

/** Lists the files of zips and tarballs as items. Nothing is ever unpacked under its own name. */
final class Archives {
    private static final int LONGEST_LINK = 4096;

    private Archives() {}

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

    static ZipFile openZip(SeekableByteChannel channel) throws IOException {
        return ZipFile.builder().setSeekableByteChannel(channel).get();
    }

    /** The items can be opened, by several threads, for as long as the zip is open. */
    static void listZip(ZipFile zip, Consumer<Item> receiver) throws IOException {
        for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
            // Zips made on Windows may have backslashes, and names in no declared encoding.
            String name = entry.getName().contains("?") ? Decoding.text(entry.getRawName()) : entry.getName();
            String path = name.replace('\\', '/');
            if (!path.endsWith("/")) {
                receiver.accept(new Item(
                        path, entry.isUnixSymlink() ? linkTarget(zip, entry) : null, 0, () -> open(zip, entry)));
            }
        }
    }

    private static InputStream open(ZipFile zip, ZipArchiveEntry entry) throws IOException {
        if (entry.getGeneralPurposeBit().usesEncryption()) {
            throw new Refusal("The zip is protected by a password.");
        }
        return zip.getInputStream(entry);
    }

    private static String linkTarget(ZipFile zip, ZipArchiveEntry entry) throws IOException {
        try (InputStream in = zip.getInputStream(entry)) {
            return new String(in.readNBytes(LONGEST_LINK), StandardCharsets.UTF_8);
        }
    }

    /**
     * Lists a tarball, compressed or not. Each item can be opened only while the receiver has it.
     *
     * @param meter wraps the uncompressed stream, since skipping an entry costs as much as reading it
     */
    static void listTar(BufferedInputStream in, UnaryOperator<InputStream> meter, Consumer<Item> receiver)
            throws IOException {
        InputStream plain = startsWith(in, 0x1f, 0x8b)
                ? new GzipCompressorInputStream(in)
                : startsWith(in, 'B', 'Z') ? new BZip2CompressorInputStream(in) : in;
        try (var tar = new TarArchiveInputStream(meter.apply(plain), StandardCharsets.UTF_8.name())) {
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                if (!entry.isDirectory()) {
                    receiver.accept(
                            new Item(entry.getName(), linkTarget(entry), 0, () -> CloseShieldInputStream.wrap(tar)));
                }
            }
        }
    }

    private static @Nullable String linkTarget(TarArchiveEntry entry) {
        return entry.isSymbolicLink() || entry.isLink() ? entry.getLinkName() : null;
    }
}
