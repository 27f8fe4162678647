package playmark.grader.install;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import playmark.grader.output.Scratch;

/** A folder for files that are derived from the jar and can be made again. */
public final class Cache {
    private static @Nullable Path folder;

    private Cache() {}

    /** The user's cache folder, or, where that cannot be written, a temporary one that lasts for this run. */
    public static synchronized Path folder() {
        if (folder == null) {
            String configured = System.getenv("XDG_CACHE_HOME");
            Path base = configured == null || configured.isEmpty()
                    ? Path.of(System.getProperty("user.home"), ".cache")
                    : Path.of(configured);
            folder = base.isAbsolute() && usable(base.resolve("playmark")) ? base.resolve("playmark") : temporary();
        }
        return folder;
    }

    private static boolean usable(Path wanted) {
        try {
            return Files.isWritable(Files.createDirectories(wanted));
        } catch (IOException e) {
            return false;
        }
    }

    private static Path temporary() {
        try {
            Path made = Files.createTempDirectory("playmark");
            Runtime.getRuntime().addShutdownHook(new Thread(() -> Scratch.delete(made)));
            return made;
        } catch (IOException e) {
            throw new UncheckedIOException("no cache or temporary folder can be written", e);
        }
    }
}
