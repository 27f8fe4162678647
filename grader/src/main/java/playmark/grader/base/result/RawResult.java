package playmark.grader.base.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One submission's grade.
 *
 * @param message why the submission has no grade, or empty
 * @param notes what the student should know that costs no points
 * @param milestone the id of the milestone that it is for, or null for the whole assignment
 */
public record RawResult(
        String title,
        Status status,
        String message,
        List<String> notes,
        List<ScoredCheck> checks,
        @Nullable String milestone) {
    /** A grade for a whole assignment. */
    public RawResult(String title, Status status, String message, List<String> notes, List<ScoredCheck> checks) {
        this(title, status, message, notes, checks, null);
    }

    /** Whether there is a grade, and if not, whose fault that is. */
    public enum Status {
        GRADED,
        /** The submission's fault, such as a compile error. It scores 0. */
        UNGRADABLE,
        /** Our fault. It has no score at all. */
        GRADER_ERROR
    }

    /** The same result with other checks. */
    public RawResult with(List<ScoredCheck> others) {
        return new RawResult(title, status, message, notes, others, milestone);
    }

    public double score() {
        return PointsMath.sum(checks, ScoredCheck::score);
    }

    public double maxScore() {
        return PointsMath.sum(checks, ScoredCheck::maxScore);
    }

    public List<ScoredCheck> checksOf(RubricPart part) {
        return checks.stream().filter(check -> check.part() == part).toList();
    }

    /** Whether the submission was graded and lost nothing. Advice does not count. */
    public boolean fullMarks() {
        return status == Status.GRADED && score() >= maxScore();
    }
}
