package playmark.grader.term;

import java.util.List;
import org.jspecify.annotations.Nullable;
import playmark.grader.intake.Handin;
import playmark.grader.intake.Submission;

/**
 * The upload that is graded for one student or for a group.
 *
 * @param patched the staff's corrected copy of it, if there is one
 * @param oneGradeInLms whether the LMS may give every member the grade that is uploaded for any
 */
public record Team(
        Handin handin, List<Member> members, @Nullable Submission patched, boolean oneGradeInLms) {}
