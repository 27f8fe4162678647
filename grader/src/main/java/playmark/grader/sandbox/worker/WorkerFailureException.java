package playmark.grader.sandbox.worker;

/** A worker failed for a reason that is ours or the machine's, and so must never become a student's zero. */
public final class WorkerFailureException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    WorkerFailureException(String message) {
        super(message);
    }
}
