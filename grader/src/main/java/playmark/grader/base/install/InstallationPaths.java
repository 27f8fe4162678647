package playmark.grader.base.install;

import java.net.URISyntaxException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Where this copy of Playmark runs from. */
public final class InstallationPaths {
    /** The system property in which a checkout's launcher names its folder. */
    public static final String HOME = "playmark.home";

    /** The folder of the jar that holds the assignments. */
    static final String ASSIGNMENTS = "assignments";

    private static @Nullable Path home;

    private InstallationPaths() {}

    /** The version in the jar's manifest. */
    public static String version() {
        return Objects.requireNonNullElse(
                InstallationPaths.class.getPackage().getImplementationVersion(), "development");
    }

    /**
     * The folder that holds {@code test-scenarios}. The launcher names the checkout, so that edits count at once; a jar
     * on its own uses the copy inside it.
     */
    public static synchronized Path home() {
        if (home == null) {
            String checkout = System.getProperty(HOME);
            home = checkout != null ? Path.of(checkout).toAbsolutePath() : root().resolve(ASSIGNMENTS);
        }
        return home;
    }

    private static Path root() {
        return isJar() ? Uncheck.get(() -> FileSystems.newFileSystem(code())).getPath("/") : code();
    }

    /** The jar or folder that the grader's classes were loaded from. */
    public static Path code() {
        return codeOf(InstallationPaths.class);
    }

    /** Whether this is the built jar, and not the class folders that our tests run from. */
    public static boolean isJar() {
        return !Files.isDirectory(code());
    }

    static Path codeOf(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException("cannot tell where Playmark is installed", e);
        }
    }

    /** The {@code java} command of the JDK that is running. */
    public static Path java() {
        return Path.of(System.getProperty("java.home"), "bin", "java");
    }
}
