package playmark.grader.intake;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.FileSystemException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;
import playmark.grader.install.Kit;
import playmark.text.Decoding;

/** Gathers one submission's Java files, opening the archives in it, and refuses it as soon as it passes a limit. */
final class Haul {
    private static final int MEGABYTE = 1 << 20;
    private static final int MOST_FILES = 10_000;
    /** Folders, links and clutter are not read, but listing them takes time too. */
    private static final int MOST_ENTRIES = 100_000;

    private static final int LONGEST_PATH = 4096;
    /** A zip's index is held in memory, at several times its size, before any entry can be counted. */
    private static final int MOST_INDEX_BYTES = 8 * MEGABYTE;

    private static final int MOST_SOURCES = 1_000;
    private static final int MOST_NESTING = 4;
    private static final int LARGEST_SOURCE = MEGABYTE;
    private static final int MOST_SOURCE_BYTES = 5 * MEGABYTE;
    private static final long MOST_UNPACKED_BYTES = 200L * MEGABYTE;
    /** A zip is read from its end, so it is copied first: to memory up to this size, and past it to a temporary file. */
    private static final int LARGEST_ZIP_IN_MEMORY = 4 * MEGABYTE;

    private final List<JavaFile> sources = new ArrayList<>();
    private final List<String> others = new ArrayList<>();
    private final KitFiles kit = new KitFiles();
    private int files;
    private int entries;
    private long indexBytes;
    private boolean readingIndex;
    private long sourceBytes;
    private long unpackedBytes;

    List<JavaFile> sources() {
        return kit.studentsOwn(sources);
    }

    @Nullable
    String kitRevision() {
        return kit.revision();
    }

    /** The paths of the files that are neither sources nor archives. */
    List<String> others() {
        return others;
    }

    static boolean isSource(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return lower.endsWith(".java") || lower.endsWith(".java.txt");
    }

    /** The most that is ever read of an item: enough to see that it passes its limit. */
    static long mostRead(Item item) {
        if (isSource(item.name())) {
            return LARGEST_SOURCE + 1;
        }
        if (item.name().equals(Kit.LABEL)) {
            return KitFiles.LARGEST_LABEL;
        }
        return Archives.withoutEnding(item.name()).equals(item.name()) ? 0 : MOST_UNPACKED_BYTES + 1;
    }

    void add(Item item) {
        add(item, "", item.upload(), 0);
    }

    private void add(Item item, String within, long upload, int nesting) {
        String path = within + item.path();
        if (++entries > MOST_ENTRIES) {
            throw new Refusal("It has more than 100,000 files, folders and links.");
        }
        if (path.length() > LONGEST_PATH) {
            throw new Refusal("It has a path of more than 4,096 characters.");
        }
        requireInside(item, path);
        if (item.isClutter() || item.isFolder() || item.linkTarget() != null) {
            return;
        }
        if (++files > MOST_FILES) {
            throw new Refusal("It has more than 10,000 files.");
        }
        String name = item.name().toLowerCase(Locale.ROOT);
        try {
            if (isSource(name)) {
                sources.add(JavaFile.of(path, upload, readSource(item, path)));
            } else if (item.name().equals(Kit.LABEL)) {
                kit.addLabel(item, path);
            } else if (Archives.isArchive(name) || (name.endsWith(".jar") && path.equals(item.name()))) {
                if (nesting == MOST_NESTING) {
                    throw new Refusal("Its archives are nested more than " + MOST_NESTING + " deep: " + path);
                }
                unpack(item, inner -> add(inner, path + "/", upload, nesting + 1));
            } else {
                others.add(path);
            }
        } catch (FileSystemException ours) {
            throw new UncheckedIOException(ours);
        } catch (IOException | IllegalArgumentException damaged) {
            // A compressed log or data file is no tarball, and no reason to refuse the rest.
            if (!name.matches("(?s)(?!.*\\.tar).*\\.(gz|bz2)")) {
                throw new Refusal(path + " is damaged, or is not the kind of file that its name says.");
            }
            others.add(path);
        }
    }

    private static void requireInside(Item item, String shown) {
        if (leaves(item.path()) && !item.isFolder()) {
            throw new Refusal("It has a path that leaves the archive: " + item.path());
        }
        String target = item.linkTarget();
        String folder = item.path().substring(0, item.path().lastIndexOf('/') + 1);
        if (target != null && !item.isClutter() && (isAbsolute(target) || leaves(folder + target))) {
            throw new Refusal("It has a link that leaves the submission: " + shown + " points to " + target);
        }
    }

    private static boolean isAbsolute(String path) {
        return path.matches("(?s)([/\\\\]|[A-Za-z]:).*");
    }

    static boolean leaves(String path) {
        int depth = 0;
        for (String name : path.split("[/\\\\]", -1)) {
            depth += name.equals("..") ? -1 : name.isEmpty() || name.equals(".") ? 0 : 1;
            if (depth < 0) {
                return true;
            }
        }
        return isAbsolute(path);
    }

    private String readSource(Item item, String path) throws IOException {
        if (sources.size() == MOST_SOURCES) {
            throw new Refusal("It has more than 1,000 Java files.");
        }
        try (InputStream in = item.content().open()) {
            byte[] bytes = in.readNBytes(LARGEST_SOURCE + 1);
            sourceBytes += bytes.length;
            if (bytes.length > LARGEST_SOURCE) {
                throw new Refusal(path + " is larger than 1 MB.");
            }
            if (sourceBytes > MOST_SOURCE_BYTES) {
                throw new Refusal("It has more than 5 MB of Java.");
            }
            return Decoding.text(bytes);
        }
    }

    private void unpack(Item archive, Consumer<Item> receiver) throws IOException {
        try (var in = new BufferedInputStream(metered(archive.content().open()))) {
            if (!Archives.isZip(in)) {
                Archives.listTar(in, this::metered, (item, hardLink) -> receiver.accept(item));
                return;
            }
            try (SeekableByteChannel copy = copy(in);
                    ZipFile zip = openZip(copy)) {
                if (Archives.overlaps(zip, copy.size())) {
                    throw new Refusal(archive.name() + " is damaged: its entries overlap, or are cut short.");
                }
                Archives.listZip(zip, receiver);
            }
        }
    }

    /** The index is measured as it is read, since the size that a zip gives for it may be false. */
    private ZipFile openZip(SeekableByteChannel channel) throws IOException {
        readingIndex = true;
        try {
            return Archives.openZip(new MeteredChannel(channel, bytes -> {
                indexBytes += readingIndex ? bytes : 0;
                if (indexBytes > MOST_INDEX_BYTES) {
                    throw new Refusal("It has too many files: the lists of them in its zips pass 8 MB.");
                }
            }));
        } finally {
            readingIndex = false;
        }
    }

    private static SeekableByteChannel copy(InputStream in) throws IOException {
        byte[] start = in.readNBytes(LARGEST_ZIP_IN_MEMORY);
        if (start.length < LARGEST_ZIP_IN_MEMORY) {
            return new SeekableInMemoryByteChannel(start);
        }
        SeekableByteChannel file = ClassArchive.temporaryFile();
        try {
            for (byte[] block = start; block.length > 0; block = in.readNBytes(MEGABYTE)) {
                spool(block, file);
            }
            return file;
        } catch (IOException | RuntimeException e) {
            file.close();
            throw e;
        }
    }

    /** A full disk is our trouble, and must not pass for a damaged archive. */
    private static void spool(byte[] block, SeekableByteChannel file) {
        try {
            Channels.newOutputStream(file).write(block);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private InputStream metered(InputStream in) {
        return new ProxyInputStream(in) {
            @Override
            protected void afterRead(int bytes) {
                unpackedBytes += Math.max(0, bytes);
                if (unpackedBytes > MOST_UNPACKED_BYTES) {
                    throw new Refusal("It unpacks to more than 200 MB.");
                }
            }
        };
    }
}
