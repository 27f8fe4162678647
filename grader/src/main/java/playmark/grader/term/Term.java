package playmark.grader.term;

import java.time.Instant;
import java.util.List;
import playmark.grader.assignment.Suite;
import playmark.grader.grading.Selection;
import playmark.grader.policy.Place;
import playmark.grader.policy.Policy;

/**
 * A class's work under a policy. Once this exists, every student, check and date in the policy is known to be good.
 *
 * @param teams what is to be graded, in the export's order
 * @param missing those on the roster for whom nobody handed in
 * @param wantedTimes the uploads whose times would settle a hold
 */
public record Term(Policy policy, List<Team> teams, List<Member> missing, List<WantedTime> wantedTimes) {

    /** The cells of a row of timestamps.csv, but for the time. */
    public record WantedTime(String student, String forSubmission, String name) {}

    /** Throws {@code file:line: cause} at the first row of the policy that does not fit the class. */
    public static Term of(Suite suite, ReceivedWork received, Policy policy, RulingsRecord rulings) {
        Suite.Collection collection = suite.collection();
        String written = collection.deadline();
        Instant deadline = policy.settings()
                .deadline()
                .orElseGet(() -> written == null
                        ? null
                        : policy.deadlineOf(written, new Place(collection.file(), collection.line())));
        return new TermBuilder(received, policy, Selection.ALL.checksOf(suite), deadline, rulings).build();
    }
}
