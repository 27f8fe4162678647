package playmark.grader.award;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playmark.grader.intake.Student;
import playmark.grader.result.Award;
import playmark.grader.result.Part;
import playmark.grader.result.Points;
import playmark.grader.result.Result;
import playmark.grader.result.Stamp;

/**
 * One student's line in the gradebook.
 *
 * @param handin the id of the submission that was graded, or empty if there is none
 * @param group the group's name, or empty
 * @param stamp of what was handed in, even if a patched copy was graded
 * @param parts what was earned in each part that the assignment has
 */
public record Grade(
        Student student,
        String handin,
        String group,
        Status status,
        Stamp stamp,
        Map<Part, Double> parts,
        double max,
        Working working,
        Lateness lateness,
        List<Flag> flags) {

    /** A result's status, or that there is no submission. */
    public enum Status {
        GRADED,
        UNGRADABLE,
        GRADER_ERROR,
        MISSING;

        public static Status of(Result result) {
            return valueOf(result.status().name());
        }
    }

    /**
     * How late the work was.
     *
     * @param days null if that is not known, or there is no deadline
     * @param late by the days if they are known, and otherwise by the export's mark
     */
    public record Lateness(@Nullable Long days, boolean late) {}

    public boolean hasScore() {
        return working.score() != null;
    }

    /** The final grade, which means nothing after a grader error. */
    public double score() {
        Double score = working.score();
        return score == null ? 0 : score;
    }

    /** The final grade as a cell, which is empty if there is none. */
    public String scoreText() {
        return hasScore() ? Points.text(score()) : "";
    }

    /** A part's points as a cell, which is empty if there are none. */
    public String points(Part part) {
        Double points = parts.get(part);
        return hasScore() && points != null ? Points.text(points) : "";
    }

    /** The student's name, or else the submission's id. */
    public String name() {
        return student.name().isBlank() ? handin : student.name();
    }

    /** The name, and the submission's id if that says more. */
    public String who() {
        return handin.isEmpty() || name().equals(handin) ? name() : name() + " (" + handin + ")";
    }

    public Award award() {
        return new Award(name(), working.score(), max, stamp.submission(), stamp.revision(), working.steps());
    }
}
