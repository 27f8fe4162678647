package playmark.grader.base.install;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.read.ContentHash;

/** Names this build's code, whatever assignments its jar carries. */
public final class BuildId {
    private static @Nullable String id;

    private BuildId() {}

    /** A hash of the checksums that the jar's index already holds. Class folders all get the same one. */
    public static synchronized String get() {
        if (id == null) {
            Path code = InstallationPaths.code();
            id = Files.isDirectory(code) ? "development" : of(code);
        }
        return id;
    }

    /** Whether other code is sure to have another id, which is so for a jar. */
    public static boolean namesTheCode() {
        return InstallationPaths.isJar();
    }

    static String of(Path jar) {
        ContentHash digest = new ContentHash();
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            zip.stream()
                    .filter(entry -> AnswerFreeJar.isCode(entry.getName()))
                    .forEach(entry -> digest.add(entry.getCrc()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return digest.hex().substring(0, 16);
    }
}
