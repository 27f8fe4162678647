package playmark.grader.grading.intake;

/** One submission cannot be taken in, for a reason that is its own. The message is for the student. */
public final class SubmissionRefusedException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public SubmissionRefusedException(String why) {
        super(why);
    }
}
