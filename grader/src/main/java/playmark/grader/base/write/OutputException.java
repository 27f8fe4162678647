package playmark.grader.base.write;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.io.function.IOSupplier;
import playmark.grader.base.read.TextFileReader;

/** A file could not be written. It is never a student's fault, and is shown with no stack trace. */
public final class OutputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public OutputException(Path file, IOException cause) {
        super("cannot write " + TextFileReader.name(file) + ": " + TextFileReader.reason(cause), cause);
    }

    /** Does some work on a file or folder of the output, and throws this if it fails. */
    public static <T> T from(Path file, IOSupplier<T> work) {
        try {
            return work.get();
        } catch (IOException e) {
            throw new OutputException(file, e);
        }
    }
}
