package playmark.grader.base.write;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.IOConsumer;

/** Replaces a file in one step, making its folder if need be. */
public final class AtomicFileWriter {

    private AtomicFileWriter() {}

    public static void write(Path file, String text) {
        write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    public static void write(Path file, byte[] bytes) {
        write(file, out -> out.write(bytes), false);
    }

    /** Removes a file, if it is there. */
    public static void delete(Path file) {
        OutputException.from(file, () -> Files.deleteIfExists(file));
    }

    /** Renames a file in one step, making the new name's folder if need be. */
    public static void move(Path file, Path target) {
        OutputException.from(file, () -> {
            PathUtils.createParentDirectories(target);
            return Files.move(file, target, StandardCopyOption.ATOMIC_MOVE);
        });
    }

    /** Writes a file that can be run. */
    public static void writeScript(Path file, byte[] bytes) {
        write(file, out -> out.write(bytes), true);
    }

    /** Writes what is too large to hold in memory. */
    public static void stream(Path file, IOConsumer<OutputStream> content) {
        write(file, content, false);
    }

    /** Writes a file of the cache, which other runs may be writing too, and which workers may read as another user. */
    public static void writeShared(Path file, IOConsumer<Path> content) {
        OutputException.from(file, () -> {
            Path partial =
                    Files.createTempFile(PathUtils.createParentDirectories(file.toAbsolutePath()), ".", ".partial");
            try {
                content.accept(partial);
                var unused = partial.toFile().setReadable(true, false);
                return Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(partial);
            }
        });
    }

    private static void write(Path file, IOConsumer<OutputStream> content, boolean script) {
        Path partial = file.toAbsolutePath().resolveSibling("." + file.getFileName() + ".partial");
        try {
            Path folder = partial.getParent();
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(partial))) {
                content.accept(out);
            }
            if (script) {
                // Not every file system has the bit.
                var unused = partial.toFile().setExecutable(true, false);
            }
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            var unused = partial.toFile().delete();
            throw new OutputException(file, e);
        }
    }
}
