package playmark.grader.app.cli;

/** The exit statuses that scripts rely on. */
final class ExitStatus {
    /** Done; for {@code grade}, with full marks. */
    static final int DONE = 0;
    /** Points were lost or problems found. */
    static final int FINDINGS = 1;
    /** Wrong usage or unreadable input. */
    static final int BAD_INPUT = 2;
    /** The grader's own fault. */
    static final int OUR_FAULT = 3;

    private ExitStatus() {}
}
