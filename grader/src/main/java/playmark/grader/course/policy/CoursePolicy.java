package playmark.grader.course.policy;

import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import playmark.grader.base.dates.DateTimeReader;
import playmark.grader.base.read.FileLine;
import playmark.grader.course.export.ExportHints;
import playmark.grader.course.export.StudentIdentity;
import playmark.grader.grading.lateness.LatePenaltyRule;

/**
 * What a policy folder says, with rows in the order of their files. A {@code student} is the text as written, and a
 * file's rows never conflict under one spelling. Whoever knows the class must resolve it, and refuse an unknown student
 * or check, and rows that conflict under two spellings of one student.
 *
 * @param lmsColumns the assignments in the roster, if that is an LMS's gradebook
 * @param warnings complete lines to show, each of which starts with its file
 */
public record CoursePolicy(
        PolicySettings settings,
        List<Enrolled> roster,
        List<LmsColumn> lmsColumns,
        List<Membership> groups,
        List<Timestamp> timestamps,
        List<Extension> extensions,
        List<Adjustment> adjustments,
        List<Patch> patches,
        List<Excusal> excusals,
        List<TypedMark> marks,
        List<SlipDaysUsed> slipDays,
        List<RecordedCommit> commits,
        List<String> warnings) {

    /** The policy of a folder with nothing in it. */
    public static final CoursePolicy EMPTY = new CoursePolicy(
            PolicySettings.NONE,
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of());

    /** A check whose points go to everyone who was graded. */
    public record Voided(FileLine place, String check, String reason) {}

    /** Somebody on the roster. {@code id} is the LMS's. What the roster does not say is empty. */
    public record Enrolled(
            FileLine place,
            String name,
            String id,
            String email,
            String studentNumber,
            String account,
            String section) {
        public StudentIdentity student() {
            return new StudentIdentity(name, id, studentNumber, email, account, section);
        }
    }

    /** The points given for an item that is marked by hand. {@code item} is as written, and the comment may be empty. */
    public record TypedMark(
            FileLine place, String student, String item, double points, String comment, String forSubmission) {}

    /** The slip days that a student spent on earlier assignments. */
    public record SlipDaysUsed(FileLine place, String student, int days) {}

    /** The start of a commit's id. With no time of its push, it counts as handed in on time. */
    public record RecordedCommit(FileLine place, String student, String commit, Optional<Instant> pushed) {}

    /** A student's place in a group. All members have the same spelling of {@code group}. */
    public record Membership(FileLine place, String group, String student) {}

    /**
     * When a student handed in.
     *
     * @param ownDeadline the student's, if the row is from a Moodle worksheet that gives one
     * @param forSubmission here and in other rows, the start of the hash of the sources that the row is about, or empty
     */
    public record Timestamp(
            FileLine place, String student, Instant submitted, Optional<Instant> ownDeadline, String forSubmission) {}

    /** Somebody who gets no grade for this assignment, whatever they handed in. */
    public record Excusal(FileLine place, String student, String reason) {}

    /** A student's own deadline or, if that is empty, so many more days. See {@link CoursePolicy#extended}. */
    public record Extension(FileLine place, String student, Optional<Instant> deadline, int days, String reason) {}

    /** Points to add, or to take off if they are negative. A student may have several. */
    public record Adjustment(FileLine place, String student, double points, String reason, String forSubmission) {}

    /** A mended copy to grade in place of a submission. {@code path} exists, and {@code penalty} is in points. */
    public record Patch(
            FileLine place, String student, Path path, double penalty, String reason, String forSubmission) {}

    /** Reads and checks every file in a folder. A folder that does not exist is {@link #EMPTY}. */
    public static CoursePolicy read(Path dir) {
        return PolicyFolderReader.read(dir);
    }

    /** The moment meant by a deadline that was written elsewhere, such as in assignment.yaml, in this policy's zone. */
    public Instant deadlineOf(String written, FileLine place) {
        return new DateTimeReader(settings.zone()).deadline(written, place);
    }

    /** The deadline under an extension. More days keep the time of day, even if the clocks change in between. */
    public Instant extended(Extension extension, Instant usual) {
        return extension.deadline().orElseGet(() -> LatePenaltyRule.daysAfter(inZone(usual), extension.days()));
    }

    /** A moment on the course's own calendar. */
    public ZonedDateTime inZone(Instant moment) {
        return moment.atZone(settings.zone().orElse(ZoneOffset.UTC));
    }

    /** What helps to read an export's names. */
    public ExportHints exportHints() {
        return new ExportHints(
                settings.zone(),
                Stream.concat(
                                roster.stream().flatMap(row -> row.student().identifiers().stream()),
                                groups.stream().map(Membership::group))
                        .toList());
    }
}
