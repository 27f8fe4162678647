package playmark.grader.base.write;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;

/** A temporary folder that is deleted on closing. */
public record TemporaryFolder(Path folder) implements AutoCloseable {
    public static TemporaryFolder create() {
        return new TemporaryFolder(
                OutputException.from(PathUtils.getTempDirectory(), () -> Files.createTempDirectory("playmark")));
    }

    /** Deletes as much of a folder as it can, and tells whether that was all. */
    public static boolean delete(Path doomed) {
        return FileUtils.deleteQuietly(doomed.toFile());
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
