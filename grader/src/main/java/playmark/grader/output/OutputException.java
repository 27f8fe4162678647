package playmark.grader.output;

import java.io.IOException;
import java.nio.file.Path;
import playmark.grader.input.TextFile;

/** A file could not be written. It is never a student's fault, and is shown with no stack trace. */
public final class OutputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public OutputException(Path file, IOException cause) {
        super("cannot write " + TextFile.name(file) + ": " + TextFile.reason(cause), cause);
    }
}
