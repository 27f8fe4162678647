package playmark.grader.base.write;

import java.io.IOException;
import java.nio.file.Path;
import playmark.grader.base.read.TextFileReader;

/** A file could not be written. It is never a student's fault, and is shown with no stack trace. */
public final class OutputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public OutputException(Path file, IOException cause) {
        super("cannot write " + TextFileReader.name(file) + ": " + TextFileReader.reason(cause), cause);
    }
}
