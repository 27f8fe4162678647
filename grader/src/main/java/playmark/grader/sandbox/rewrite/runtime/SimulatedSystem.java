package playmark.grader.sandbox.rewrite.runtime;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A computer that is the same everywhere, tells nothing of the real one, and keeps nothing. */
public final class SimulatedSystem {
    private static final Map<String, String> PROPERTIES = Map.of(
            "file.separator", "/",
            "path.separator", ":",
            "file.encoding", "UTF-8",
            "java.version", "17",
            "os.name", "Linux",
            "user.name", "student",
            "user.dir", "/",
            "user.home", "/",
            "line.separator", System.lineSeparator());

    private SimulatedSystem() {}

    @ReplacesJdkMethod(System.class)
    public static @Nullable String getProperty(String name) {
        return PROPERTIES.get(name);
    }

    @ReplacesJdkMethod(System.class)
    public static String getProperty(String name, String otherwise) {
        return PROPERTIES.getOrDefault(name, otherwise);
    }

    @ReplacesJdkMethod(System.class)
    public static @Nullable String getenv(String name) {
        return getenv().get(name);
    }

    @ReplacesJdkMethod(System.class)
    public static Map<String, String> getenv() {
        return Map.of();
    }

    @ReplacesJdkMethod(System.class)
    public static void gc() {}

    @ReplacesJdkMethod(value = Runtime.class, instance = true)
    public static void gc(Runtime runtime) {}
}
