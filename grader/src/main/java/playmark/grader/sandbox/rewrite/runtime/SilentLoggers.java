package playmark.grader.sandbox.rewrite.runtime;

import java.time.Instant;
import java.util.ResourceBundle;
import java.util.logging.LogManager;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Loggers that can be set up in the usual ways, write nothing, and are unknown to the JVM's registry. */
public final class SilentLoggers {
    private static final String ROOT = "";

    private SilentLoggers() {}

    /** As in the JDK, only the root starts with a handler. */
    @ReplacesJdkMethod(Logger.class)
    public static Logger getLogger(String name) {
        Logger logger = new Logger(name, null) {};
        if (ROOT.equals(name)) {
            logger.addHandler(new SilentLogHandler());
        }
        return logger;
    }

    @ReplacesJdkMethod(Logger.class)
    public static Logger getGlobal() {
        return getLogger(Logger.GLOBAL_LOGGER_NAME);
    }

    @ReplacesJdkMethod(Logger.class)
    public static Logger getAnonymousLogger() {
        return getLogger("anonymous");
    }

    @ReplacesJdkMethod(value = Logger.class, instance = true)
    public static @Nullable Logger getParent(Logger logger) {
        return ROOT.equals(logger.getName()) ? null : getLogger(ROOT);
    }

    /** The JVM's own is never handed out. Each call on this one has a stand-in or is refused, so none needs it. */
    @ReplacesJdkMethod(LogManager.class)
    public static @Nullable LogManager getLogManager() {
        return null;
    }

    @ReplacesJdkMethod(value = LogManager.class, instance = true)
    public static void reset(@Nullable LogManager manager) {}

    @ReplacesJdkMethod(value = LogManager.class, instance = true)
    public static Logger getLogger(@Nullable LogManager manager, String name) {
        return getLogger(name);
    }

    @ReplacesJdkMethod(value = LogRecord.class, instance = true)
    public static long getMillis(LogRecord entry) {
        return SimulatedClocks.currentTimeMillis();
    }

    @ReplacesJdkMethod(value = LogRecord.class, instance = true)
    public static Instant getInstant(LogRecord entry) {
        return Instant.ofEpochMilli(getMillis(entry));
    }

    /** The JDK's other logger, whose factory has the same name and parameters as the first one's. */
    public record SystemLogger(String getName) implements System.Logger {
        @ReplacesJdkMethod(System.class)
        public static System.Logger getLogger(String name) {
            return new SystemLogger(name);
        }

        @Override
        public boolean isLoggable(Level level) {
            return level.getSeverity() >= Level.INFO.getSeverity();
        }

        @Override
        public void log(Level level, ResourceBundle bundle, String message, Throwable thrown) {}

        @Override
        public void log(Level level, ResourceBundle bundle, String format, Object... parameters) {}
    }
}
