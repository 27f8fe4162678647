package playmark.grader.base.read;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import org.apache.commons.lang3.StringUtils;

/** Something that the user gave cannot be read. The message is complete, and is shown with no stack trace. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int LONGEST_CAUSE = 1500;

    public InputException(String message) {
        super(message);
    }

    /** A fault at a line, counted from 1. The message reads {@code file:line: cause}. */
    public InputException(String file, int line, String cause) {
        // A cause often quotes what was written, which may be megabytes.
        super(file + ":" + line + ": " + StringUtils.abbreviateMiddle(cause, " ... ", LONGEST_CAUSE));
    }

    /** A fault of a whole file or folder. The message reads {@code file: cause}. */
    public InputException(Path file, String cause) {
        super(TextFileReader.name(file) + ": " + cause);
    }

    public InputException(Path file, int line, String cause) {
        this(TextFileReader.name(file), line, cause);
    }

    public InputException(Path file, IOException unreadable) {
        this(file, TextFileReader.reason(unreadable));
    }

    /** Takes a step, and adds the message of any such fault to those found so far. */
    public static void collect(Collection<String> problems, Runnable step) {
        try {
            step.run();
        } catch (InputException bad) {
            problems.add(bad.getMessage());
        }
    }

    /** Unlike that of other exceptions, it is never null. */
    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
