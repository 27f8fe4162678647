package playmark.grader.sandbox.rewrite;

/** A student's class has no room for the grader's additions. The message is for the student. */
public final class ClassTooLargeToRewriteException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    ClassTooLargeToRewriteException(String message, Throwable cause) {
        super(message, cause);
    }
}
