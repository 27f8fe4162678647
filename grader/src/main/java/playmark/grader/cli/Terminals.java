package playmark.grader.cli;

import java.io.Console;

/** Tells a person's terminal from a pipe or a file. */
final class Terminals {
    private Terminals() {}

    /** Whether to use colour: only for a person who has not asked for none. */
    static boolean wantsColour() {
        String refusal = System.getenv("NO_COLOR");
        return (refusal == null || refusal.isEmpty()) && !"dumb".equals(System.getenv("TERM")) && isInteractive();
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
