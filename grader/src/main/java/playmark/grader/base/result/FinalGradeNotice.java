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
 * @param facts lines on what was graded, when it was due and handed in, and the slip days left
 */
public record FinalGradeNotice(
        String student,
        @Nullable Double score,
        double max,
        String submission,
        String revision,
        List<String> steps,
        List<String> facts,
        List<HandMark> marks) {
    public FinalGradeNotice {
        steps = List.copyOf(steps);
    }

    public FinalGradeNotice withStudent(String name) {
        return new FinalGradeNotice(name, score, max, submission, revision, steps, facts, marks);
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
