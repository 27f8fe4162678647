package playmark.grader.course.enrolment;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import playmark.grader.course.export.SubmissionRef;
import playmark.grader.course.policy.CoursePolicy.RecordedCommit;

/**
 * A repository, and all that decides which of its commits is graded.
 *
 * @param members its owners and their partners
 * @param recorded their rows of commits.csv
 * @param pushed the time that timestamps.csv gives for it, if any
 */
public record CloneToGrade(
        SubmissionRef handin,
        List<StudentWithTerms> members,
        List<RecordedCommit> recorded,
        Optional<Instant> pushed) {}
