package playmark.grader.grading;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.sandbox.studenttests.StudentTestResults;
import playmark.grader.sandbox.worker.BuildOutcome;

/**
 * What was seen of a submission while it was graded.
 *
 * @param sources the game's source texts as they were compiled, by path
 * @param traces by scenario id, in the suite's order; there may be more than the result has checks for
 * @param tests null unless they were asked for
 * @param whole whether every check was asked for
 */
public record SubmissionObservations(
        Map<String, String> sources,
        BuildOutcome.Built build,
        Map<String, ReplayTrace> traces,
        @Nullable StudentTestResults tests,
        boolean whole,
        LoggedReplayer loggedReplayer) {}
