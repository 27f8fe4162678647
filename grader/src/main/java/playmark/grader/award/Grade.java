package playmark.grader.award;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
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

    /** A result's status, or why no result gives the grade. */
    public enum Status {
        GRADED,
        UNGRADABLE,
        GRADER_ERROR,
        MISSING,
        EXCUSED,
        /** Not settled, so in no upload and no feedback copy. */
        HELD;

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

    /** The same with more flags. It is held if any flag holds it, unless there is no grade to hold. */
    public Grade flagged(List<Flag> more) {
        boolean settled = status == Status.EXCUSED || status == Status.GRADER_ERROR;
        List<Flag> all = Stream.concat(flags.stream(), more.stream())
                .filter(flag -> !(settled && flag.kind().holds()))
                .toList();
        boolean held = all.stream().anyMatch(flag -> flag.kind().holds());
        return new Grade(
                student,
                handin,
                group,
                held ? Status.HELD : status,
                stamp,
                parts,
                max,
                held ? Working.none(working.earned(), "held until staff settle it") : working,
                lateness,
                all);
    }

    public boolean hasScore() {
        return working.score() != null;
    }

    /** The final grade, which means nothing if there is none. */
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
        return working.earned() != null && points != null ? Points.text(points) : "";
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
