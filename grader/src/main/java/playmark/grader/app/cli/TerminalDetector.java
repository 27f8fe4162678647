package playmark.grader.app.cli;

import java.io.Console;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Tells a person's terminal from a pipe or a file. */
final class TerminalDetector {
    private static final boolean WINDOWS = System.getProperty("os.name").startsWith("Windows");

    private TerminalDetector() {}

    /** UTF-8, but for a Windows console, which shows bytes by its own code page. */
    static Charset charset() {
        return WINDOWS && isInteractive()
                ? Objects.requireNonNull(System.console()).charset()
                : StandardCharsets.UTF_8;
    }

    /** Whether to use colour: only for a person who has not asked for none. */
    static boolean wantsColour() {
        return allowsColour(System.getenv(), WINDOWS) && isInteractive();
    }

    /** Windows's old console prints colour codes as text. Newer terminals set one of these variables. */
    static boolean allowsColour(Map<String, String> environment, boolean windows) {
        return environment.getOrDefault("NO_COLOR", "").isEmpty()
                && !"dumb".equals(environment.get("TERM"))
                && (!windows || Stream.of("WT_SESSION", "TERM_PROGRAM", "TERM").anyMatch(environment::containsKey));
    }

    /** Some JDKs after 17 have a console even for a pipe, and a method, which 17 lacks, to tell. */
    @SuppressWarnings("SystemConsoleNull")
    static boolean isInteractive() {
        Console console = System.console();
        try {
            return console != null
                    && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException onAnOlderJdk) {
            return true;
        }
    }
}
