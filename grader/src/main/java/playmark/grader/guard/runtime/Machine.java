package playmark.grader.guard.runtime;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A computer that is the same everywhere, tells nothing of the real one, and keeps nothing. */
public final class Machine {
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

    private Machine() {}

    @Replaces(System.class)
    public static @Nullable String getProperty(String name) {
        return PROPERTIES.get(name);
    }

    @Replaces(System.class)
    public static String getProperty(String name, String otherwise) {
        return PROPERTIES.getOrDefault(name, otherwise);
    }

    @Replaces(System.class)
    public static @Nullable String getenv(String name) {
        return getenv().get(name);
    }

    @Replaces(System.class)
    public static Map<String, String> getenv() {
        return Map.of();
    }

    @Replaces(System.class)
    public static void gc() {}

    @Replaces(value = Runtime.class, instance = true)
    public static void gc(Runtime runtime) {}
}
