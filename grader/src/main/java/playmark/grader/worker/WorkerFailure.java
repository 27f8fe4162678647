package playmark.grader.worker;

/** A worker failed for a reason that is ours or the machine's, and so must never become a student's zero. */
public final class WorkerFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    WorkerFailure(String message) {
        super(message);
    }
}
