package playmark.grader.course.enrolment;

import java.util.List;
import org.jspecify.annotations.Nullable;
import playmark.grader.course.export.SubmissionRef;
import playmark.grader.course.marks.ItemMark;
import playmark.grader.grading.intake.SubmissionSources;

/**
 * The upload that is graded for one student or for a group.
 *
 * @param patched the staff's corrected copy of it, if there is one
 * @param oneGradeInLms whether the LMS may give every member the grade that is uploaded for any
 * @param typedMarks its rows of marks.csv
 */
public record UploadToGrade(
        SubmissionRef handin,
        List<StudentWithTerms> members,
        @Nullable SubmissionSources patched,
        boolean oneGradeInLms,
        List<ItemMark> typedMarks) {}
