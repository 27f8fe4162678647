package playmark.grader.base.install;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.write.TemporaryFolder;

/** A folder for files that are derived from the jar and can be made again. */
public final class CacheFolder {
    private static @Nullable Path folder;

    private CacheFolder() {}

    /** The user's cache folder, or, where that cannot be written, a temporary one that lasts for this run. */
    public static synchronized Path folder() {
        if (folder == null) {
            folder = usual(System.getenv()).orElseGet(CacheFolder::temporary);
        }
        return folder;
    }

    /** HOME comes before Java's own idea of it, which is the account's entry even where HOME says otherwise. */
    static Optional<Path> usual(Map<String, String> environment) {
        String configured = environment.getOrDefault("XDG_CACHE_HOME", "");
        try {
            Path base = configured.isEmpty()
                    ? Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")), ".cache")
                    : Path.of(configured);
            return base.isAbsolute()
                    ? Optional.of(Files.createDirectories(base.resolve("playmark")))
                            .filter(Files::isWritable)
                    : Optional.empty();
        } catch (IOException | InvalidPathException unusable) {
            return Optional.empty();
        }
    }

    private static Path temporary() {
        Path made = TemporaryFolder.create().folder();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> TemporaryFolder.delete(made)));
        return made;
    }
}
