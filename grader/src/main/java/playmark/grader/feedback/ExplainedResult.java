package playmark.grader.feedback;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.result.RawResult;
import playmark.grader.sandbox.studenttests.StudentTestResults;

/**
 * A grade with its explanations.
 *
 * @param revision the assignment's revision
 * @param findings one for each failed scenario, in reading order: each root cause, then those that follow from it
 * @param next the first milestone that is not yet met, if the student is still building the game
 * @param classes the student's classes that are a world or a screen object, parents first
 * @param sources the game's source texts, by path
 * @param tests the student's own tests and their coverage, if they were asked for
 */
public record ExplainedResult(
        RawResult result,
        String revision,
        List<ExplainedFailure> findings,
        @Nullable NextMilestone next,
        List<StudentClassNode> classes,
        Map<String, String> sources,
        @Nullable StudentTestResults tests) {

    /** A result with nothing to add, such as that of a submission that does not compile. */
    public static ExplainedResult of(RawResult result, String revision) {
        return new ExplainedResult(result, revision, List.of(), null, List.of(), Map.of(), null);
    }
}
