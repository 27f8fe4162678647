package playmark.grader.base.read;

/** Something that the user gave cannot be read. The message is complete, and is shown with no stack trace. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public InputException(String message) {
        super(message);
    }

    /** A fault at a line, counted from 1. The message reads {@code file:line: cause}. */
    public InputException(String file, int line, String cause) {
        super(file + ":" + line + ": " + cause);
    }
}
