package playmark.grader.base.write;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.stream.Stream;

/** A temporary folder that is deleted on closing. */
public record TemporaryFolder(Path folder) implements AutoCloseable {
    public static TemporaryFolder create() {
        try {
            return new TemporaryFolder(Files.createTempDirectory("playmark"));
        } catch (IOException e) {
            throw new OutputException(Path.of(System.getProperty("java.io.tmpdir")), e);
        }
    }

    /** Deletes as much of a folder as it can, and tells whether that was all. */
    public static boolean delete(Path doomed) {
        try (Stream<Path> files = Files.walk(doomed)) {
            boolean all = true;
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                all &= file.toFile().delete();
            }
            return all;
        } catch (IOException | UncheckedIOException e) {
            return false;
        }
    }

    @Override
    public void close() {
        delete(folder);
    }

    /** A file that goes when it is closed. */
    public static FileChannel temporaryFile() throws IOException {
        return FileChannel.open(
                Files.createTempFile("playmark", ".tmp"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
    }
}
