package playmark.grader.course.enrolment;

import java.time.Instant;
import java.util.List;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.read.FileLine;
import playmark.grader.course.policy.CoursePolicy;
import playmark.grader.grading.CheckSelection;

/**
 * A class's work under a policy. Once this exists, every student, check and date in the policy is known to be good.
 *
 * @param teams what is to be graded, in the export's order
 * @param missing those on the roster for whom nobody handed in
 * @param wantedTimes the uploads whose times would settle a hold
 * @param clones the uploads that are repositories
 */
public record GradingPlan(
        CoursePolicy policy,
        List<UploadToGrade> teams,
        List<StudentWithTerms> missing,
        List<WantedTime> wantedTimes,
        List<SlipDayRow> slipDays,
        List<CloneToGrade> clones) {
    /**
     * A row of the slip-days.csv for the next assignment.
     *
     * @param known false for a row that names nobody in this class, and is only passed on
     */
    public record SlipDayRow(String student, long used, boolean known) {}

    /** The cells of a row of timestamps.csv, but for the time. */
    public record WantedTime(String student, String forSubmission, String name) {}

    /** Throws {@code file:line: cause} at the first row of the policy that does not fit the class. */
    public static GradingPlan of(
            ScenarioSuite suite, ReceivedClassWork received, CoursePolicy policy, PolicyRowHistory rowHistory) {
        ScenarioSuite.Collection collection = suite.collection();
        String written = collection.deadline();
        Instant deadline = policy.settings()
                .deadline()
                .orElseGet(() -> written == null
                        ? null
                        : policy.deadlineOf(written, new FileLine(collection.file(), collection.line())));
        return new GradingPlanBuilder(
                        received,
                        policy,
                        CheckSelection.ALL.checksOf(suite),
                        suite.assignment().manual(),
                        deadline,
                        rowHistory)
                .build();
    }
}
