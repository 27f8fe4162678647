package playmark.grader.guard;

/** A student's class has no room for the grader's additions. The message is for the student. */
public final class TooLargeException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    TooLargeException(String message, Throwable cause) {
        super(message, cause);
    }
}
