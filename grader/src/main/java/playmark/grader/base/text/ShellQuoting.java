package playmark.grader.base.text;

import java.io.File;

/** Quotes text so that a shell reads it as one word, and nothing in it as a command. */
public final class ShellQuoting {
    private ShellQuoting() {}

    public static String of(String text) {
        if (File.separatorChar == '\\') {
            return text.matches("[\\w./\\\\:-]+") ? text : '"' + text + '"';
        }
        return text.matches("[\\w./:+-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
    }
}
