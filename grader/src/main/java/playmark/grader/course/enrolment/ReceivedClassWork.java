package playmark.grader.course.enrolment;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import playmark.grader.course.export.LmsKind;
import playmark.grader.course.export.StudentIdentity;
import playmark.grader.course.export.SubmissionRef;
import playmark.grader.course.gradebook.MoodleWorksheet;

/**
 * What is known of a class's submissions before any is graded.
 *
 * @param hashes names a submission's sources, if they can be read. It is asked only where the policy needs to know.
 * @param accountedFor whether every file of the export is known to be one of these submissions, and none is lacking
 * @param lmsCells what the LMS's gradebook holds for a student, or nothing
 */
public record ReceivedClassWork(
        LmsKind lms,
        List<SubmissionRef> handins,
        Function<SubmissionRef, Optional<String>> hashes,
        boolean accountedFor,
        @Nullable MoodleWorksheet worksheet,
        Function<StudentIdentity, String> lmsCells) {

    @Nullable
    String hashOf(SubmissionRef handin) {
        return hashes.apply(handin).orElse(null);
    }
}
