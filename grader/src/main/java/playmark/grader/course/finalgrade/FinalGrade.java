package playmark.grader.course.finalgrade;

import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.result.FinalGradeNotice;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.ResultVersions;
import playmark.grader.base.result.RubricPart;
import playmark.grader.course.export.StudentIdentity;

/**
 * One student's line in the gradebook.
 *
 * @param handin the id of the submission that was graded, or empty if there is none
 * @param group the group's name, or empty
 * @param stamp of what was handed in, even if a patched copy was graded
 * @param parts what was earned in each part that the assignment has
 */
public record FinalGrade(
        StudentIdentity student,
        String handin,
        String group,
        Status status,
        ResultVersions stamp,
        Map<RubricPart, Double> parts,
        double max,
        GradeCalculation calculation,
        Lateness lateness,
        GradeDetails details,
        List<GradeFlag> flags) {

    /** A result's status, or why no result gives the grade. */
    public enum Status {
        GRADED,
        UNGRADABLE,
        GRADER_ERROR,
        MISSING,
        EXCUSED,
        /** Not settled, so in no upload and no feedback copy. */
        HELD;

        public static Status of(RawResult result) {
            return valueOf(result.status().name());
        }
    }

    /**
     * How late the work was.
     *
     * @param days null if that is not known, or there is no deadline
     * @param late by the days if they are known, and otherwise by the export's mark
     * @param submitted null if that is not known
     */
    public record Lateness(
            @Nullable Long days,
            boolean late,
            @Nullable Deadlines deadlines,
            @Nullable Instant submitted) {
        /** That of work with no deadline, or of no work. */
        public static final Lateness NONE = new Lateness(null, false, null, null);
    }

    /** The class's deadline and the student's own, in the course's zone. */
    public record Deadlines(ZonedDateTime usual, ZonedDateTime own) {}

    /** The same with more flags. It is held if any flag holds it, unless there is no grade to hold. */
    public FinalGrade flagged(List<GradeFlag> more) {
        boolean settled = status == Status.EXCUSED || status == Status.GRADER_ERROR;
        List<GradeFlag> all = Stream.concat(flags.stream(), more.stream())
                .filter(flag -> !(settled && flag.kind().holds()))
                .toList();
        boolean held = all.stream().anyMatch(flag -> flag.kind().holds());
        return new FinalGrade(
                student,
                handin,
                group,
                held ? Status.HELD : status,
                stamp,
                parts,
                max,
                held ? GradeCalculation.none(calculation.earned(), "held until staff settle it") : calculation,
                lateness,
                details,
                all);
    }

    public boolean hasScore() {
        return calculation.score() != null;
    }

    /** The final grade, which means nothing if there is none. */
    public double score() {
        Double score = calculation.score();
        return score == null ? 0 : score;
    }

    /** The final grade as a cell, which is empty if there is none. */
    public String scoreText() {
        return PointsMath.cell(calculation.score());
    }

    /** A part's points as a cell, which is empty if there are none. */
    public String points(RubricPart part) {
        return calculation.earned() == null ? "" : PointsMath.cell(parts.get(part));
    }

    /** The student's name, or else the submission's id. */
    public String name() {
        return student.name().isBlank() ? handin : student.name();
    }

    /** The name, and the submission's id if that says more. */
    public String who() {
        return handin.isEmpty() || name().equals(handin) ? name() : name() + " (" + handin + ")";
    }

    public FinalGradeNotice award() {
        return new FinalGradeNotice(
                name(),
                calculation.score(),
                max,
                stamp.submission(),
                stamp.revision(),
                calculation.steps(),
                details.facts(),
                details.marks());
    }
}
