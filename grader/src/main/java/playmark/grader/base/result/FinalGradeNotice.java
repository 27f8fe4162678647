package playmark.grader.base.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One student's final grade, and how it came about. Nothing in it is secret from that student.
 *
 * @param student the student's name, or the submission's id if there is none
 * @param score null if there is no grade
 * @param submission the hash of what was handed in, or empty if nothing was read
 * @param revision the assignment's
 * @param steps the arithmetic in order, such as {@code 2 days late, -20% = 72}
 */
public record FinalGradeNotice(
        String student, @Nullable Double score, double max, String submission, String revision, List<String> steps) {
    public FinalGradeNotice {
        steps = List.copyOf(steps);
    }

    /** The steps on one line. */
    public String arithmetic() {
        return String.join("; ", steps);
    }

    /** Such as {@code 72 / 100}. */
    public String grade() {
        return score == null ? "none yet" : PointsMath.outOf(score, max);
    }
}
