package playmark.grader.report;

import java.io.File;

/** Quotes text so that a shell reads it as one word, and nothing in it as a command. */
public final class ShellWord {
    private ShellWord() {}

    public static String of(String text) {
        if (File.separatorChar == '\\') {
            return text.matches("[\\w./\\\\:-]+") ? text : '"' + text + '"';
        }
        return text.matches("[\\w./:+-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
    }
}
