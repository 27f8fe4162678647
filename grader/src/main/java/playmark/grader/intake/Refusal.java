package playmark.grader.intake;

/** One submission cannot be taken in, for a reason that is its own. The message is for the student. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Refusal(String why) {
        super(why);
    }
}
