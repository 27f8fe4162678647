package playmark.grader.course.enrolment;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import playmark.grader.course.export.StudentIdentity;
import playmark.grader.course.export.SubmissionRef;
import playmark.grader.course.gradebook.WorksheetParticipant;

/** One student, however many lists name them. */
final class ClassMember {
    private final boolean enrolled;
    private final List<SubmissionRef> uploads = new ArrayList<>();
    private StudentIdentity student;
    private @Nullable WorksheetParticipant listed;

    ClassMember(StudentIdentity student, boolean enrolled) {
        this.student = student;
        this.enrolled = enrolled;
    }

    StudentIdentity student() {
        return student;
    }

    boolean isEnrolled() {
        return enrolled;
    }

    /** The submissions that the export gives as theirs. */
    List<SubmissionRef> uploads() {
        return uploads;
    }

    /** Their row of Moodle's worksheet. */
    Optional<WorksheetParticipant> listed() {
        return Optional.ofNullable(listed);
    }

    void setListed(@Nullable WorksheetParticipant row) {
        listed = row;
    }

    /**
     * Takes in what the LMS says of them. Its id wins, since grades go back by it.
     *
     * @param itsName whether its spelling of the name wins too
     */
    void learn(StudentIdentity known, boolean itsName) {
        student = new StudentIdentity(
                itsName ? either(known.name(), student.name()) : either(student.name(), known.name()),
                either(known.lmsId(), student.lmsId()),
                either(student.studentNumber(), known.studentNumber()),
                either(student.email(), known.email()),
                either(known.account(), student.account()),
                student.section());
    }

    /** Such as {@code Student A (3143)}. */
    String label() {
        String id = either(
                student.lmsId(),
                either(
                        student.email(),
                        uploads.isEmpty()
                                ? student.studentNumber()
                                : uploads.get(0).id()));
        return id.isEmpty() ? student.name() : student.name() + " (" + id + ")";
    }

    private static String either(String first, String second) {
        return first.isBlank() ? second : first;
    }
}
