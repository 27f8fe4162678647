package playmark.grader.base.result;

/**
 * One scored line of a grade.
 *
 * @param id a scenario's id, {@code design/NAME} or {@code tests/NAME}
 * @param rule the handout's rule that it tests
 * @param title a short statement of what should be true
 * @param maxScore its points, which are 0 for advice
 * @param message why points were lost, or empty; it may have several lines, and may quote a student's text
 * @param waitsForSprites whether a design rule found nothing wrong, and lacks points only because some sprites were
 *     never drawn; it only shapes a report, so it is not stored
 */
public record ScoredCheck(
        String id,
        RubricPart part,
        String rule,
        String title,
        boolean hidden,
        Status status,
        double score,
        double maxScore,
        String message,
        boolean waitsForSprites) {

    public ScoredCheck(
            String id,
            RubricPart part,
            String rule,
            String title,
            boolean hidden,
            Status status,
            double score,
            double maxScore,
            String message) {
        this(id, part, rule, title, hidden, status, score, maxScore, message, false);
    }

    /** The same check with another message. */
    public ScoredCheck saying(String other) {
        return new ScoredCheck(id, part, rule, title, hidden, status, score, maxScore, other, waitsForSprites);
    }

    /** The same check with all its points. */
    public ScoredCheck passed() {
        return new ScoredCheck(id, part, rule, title, hidden, Status.PASSED, maxScore, maxScore, "");
    }

    /** How a check went. A skipped one was not run, and earns nothing. */
    public enum Status {
        PASSED,
        FAILED,
        SKIPPED
    }
}
