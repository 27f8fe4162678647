package playmark.grader.intake;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.input.ProxyInputStream;
import playmark.text.Decoding;

/** Gathers one submission's Java files, opening the archives in it, and refuses it as soon as it passes a limit. */
final class Haul {
    private static final int MEGABYTE = 1 << 20;
    private static final int MOST_FILES = 10_000;
    private static final int MOST_SOURCES = 1_000;
    private static final int MOST_NESTING = 4;
    private static final int LARGEST_SOURCE = MEGABYTE;
    private static final int MOST_SOURCE_BYTES = 5 * MEGABYTE;
    private static final long MOST_UNPACKED_BYTES = 200L * MEGABYTE;
    /** A zip is read from its end, so it is copied first: to memory up to this size, and past it to a temporary file. */
    private static final int LARGEST_ZIP_IN_MEMORY = 4 * MEGABYTE;

    private final List<JavaFile> sources = new ArrayList<>();
    private final List<String> others = new ArrayList<>();
    private int files;
    private long sourceBytes;
    private long unpackedBytes;

    List<JavaFile> sources() {
        return sources;
    }

    /** The paths of the files that are neither sources nor archives. */
    List<String> others() {
        return others;
    }

    void add(Item item) {
        add(item, "", item.upload(), 0);
    }

    private void add(Item item, String within, long upload, int nesting) {
        String path = within + item.path();
        requireInside(item, path);
        if (item.isClutter() || item.linkTarget() != null) {
            return;
        }
        if (++files > MOST_FILES) {
            throw new Refusal("It has more than 10,000 files.");
        }
        String name = item.name().toLowerCase(Locale.ROOT);
        try {
            if (name.endsWith(".java") || name.endsWith(".java.txt")) {
                sources.add(JavaFile.of(path, upload, readSource(item, path)));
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
            throw new Refusal(path + " is damaged, or is not the kind of file that its name says.");
        }
    }

    private static void requireInside(Item item, String shown) {
        if (leaves(item.path())) {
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

    private static boolean leaves(String path) {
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
        try (var in = new BufferedInputStream(archive.content().open())) {
            if (!Archives.isZip(in)) {
                Archives.listTar(in, this::metered, receiver);
                return;
            }
            try (SeekableByteChannel copy = copy(metered(in));
                    ZipFile zip = Archives.openZip(copy)) {
                Archives.listZip(zip, receiver);
            }
        }
    }

    private static SeekableByteChannel copy(InputStream in) throws IOException {
        byte[] start = in.readNBytes(LARGEST_ZIP_IN_MEMORY);
        if (start.length < LARGEST_ZIP_IN_MEMORY) {
            return new SeekableInMemoryByteChannel(start);
        }
        SeekableByteChannel file = Files.newByteChannel(
                Files.createTempFile("playmark", ".zip"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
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

            /** Skipping must be counted too, so it reads. */
            @Override
            public long skip(long bytes) throws IOException {
                return readNBytes((int) Math.min(bytes, MEGABYTE)).length;
            }
        };
    }
}
