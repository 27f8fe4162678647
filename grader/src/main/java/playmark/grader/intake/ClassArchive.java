package playmark.grader.intake;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.compress.utils.BoundedArchiveInputStream;
import org.apache.commons.io.IOUtils;
import playmark.grader.input.InputException;

/**
 * The archive that holds a class, open so that any thread can read any of its files. No student made it, so a
 * failure to read it is never taken for damage to a submission.
 */
record ClassArchive(List<Item> items, FileChannel channel) implements Closeable {
    static ClassArchive open(String name, Path path) throws IOException {
        try (var in = new BufferedInputStream(Files.newInputStream(path))) {
            boolean zip = Archives.isZip(in);
            if (!zip && !Archives.isArchive(name)) {
                throw new InputException(name + ": is not a folder, a zip or a tarball. " + Layouts.ADVICE);
            }
            FileChannel channel = zip ? FileChannel.open(path) : temporaryFile();
            try {
                List<Item> items = zip ? ZipEntries.all(channel) : spool(in, channel);
                return new ClassArchive(items.stream().map(ClassArchive::ours).toList(), channel);
            } catch (IOException | IllegalArgumentException e) {
                channel.close();
                throw new IOException("it is damaged or incomplete (" + e.getMessage() + ")", e);
            } catch (RuntimeException e) {
                channel.close();
                throw e;
            }
        }
    }

    /** A file that goes when it is closed. */
    static FileChannel temporaryFile() throws IOException {
        return FileChannel.open(
                Files.createTempFile("playmark", ".tmp"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
    }

    private static Item ours(Item item) {
        return new Item(item.path(), item.linkTarget(), 0, () -> Folders.blameless(() -> open(item)));
    }

    /** A password on the class's zip is no reason to refuse a student. */
    private static InputStream open(Item item) throws IOException {
        try {
            return item.content().open();
        } catch (Refusal refusal) {
            throw new IOException(refusal.getMessage(), refusal);
        }
    }

    /** Other kinds can be read only in order, so what may be wanted of them is copied, end to end, into one file. */
    private static List<Item> spool(BufferedInputStream in, FileChannel spool) throws IOException {
        List<Item> items = new ArrayList<>();
        Map<String, Item> byPath = new HashMap<>();
        Archives.list(in, UnpackingBudget.unlimited(), (item, hardLink) -> {
            Item original = hardLink ? byPath.get(item.linkTarget()) : null;
            Item kept = original != null ? original.at(item.path()) : spooled(item, spool);
            byPath.put(item.path(), kept);
            items.add(kept);
        });
        return items;
    }

    private static Item spooled(Item item, FileChannel spool) throws IOException {
        long start = spool.position();
        long wanted = item.name().equals(Gradescope.METADATA) ? Long.MAX_VALUE : Haul.mostRead(item);
        try (InputStream in = item.content().open()) {
            long length = IOUtils.copyLarge(in, Channels.newOutputStream(spool), 0, wanted);
            return new Item(item.path(), item.linkTarget(), 0, () -> new BoundedArchiveInputStream(start, length) {
                @Override
                protected int read(long position, ByteBuffer buffer) throws IOException {
                    int bytes = spool.read(buffer, position);
                    // The caller takes a single byte from the buffer's start.
                    buffer.flip();
                    return bytes;
                }
            });
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
