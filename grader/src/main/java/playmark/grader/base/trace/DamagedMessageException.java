package playmark.grader.base.trace;

/** Bytes from a worker, or from the cache of its answers, are not what Playmark wrote. It is never a student's zero. */
public final class DamagedMessageException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    DamagedMessageException(RuntimeException cause) {
        super("a worker's trace is damaged", cause);
    }
}
