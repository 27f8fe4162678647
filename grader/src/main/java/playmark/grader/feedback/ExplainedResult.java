package playmark.grader.feedback;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.ResultVersions;
import playmark.grader.base.result.StoredResult;
import playmark.grader.sandbox.studenttests.StudentTestResults;

/**
 * A grade with its explanations.
 *
 * @param revision the assignment's revision
 * @param findings one for each failed scenario, in reading order: each root cause, then those that follow from it
 * @param causes one for each root cause among the findings, most points first
 * @param next the first milestone that is not yet met, if the student is still building the game
 * @param classes the student's classes that are a world or a screen object, parents first
 * @param sources the game's source texts, by path
 * @param tests the student's own tests and their coverage, if they were asked for
 */
public record ExplainedResult(
        RawResult result,
        String revision,
        List<ExplainedFailure> findings,
        List<ExplainedCause> causes,
        @Nullable NextMilestone next,
        List<StudentClassNode> classes,
        Map<String, String> sources,
        @Nullable StudentTestResults tests) {

    /** A result with nothing to add, such as that of a submission that does not compile. */
    public static ExplainedResult of(RawResult result, String revision) {
        return new ExplainedResult(result, revision, List.of(), List.of(), null, List.of(), Map.of(), null);
    }

    /** The cause that a failed check leads, if it is a root cause. */
    public Optional<ExplainedCause> causeLedBy(String checkId) {
        return causes.stream()
                .filter(each -> each.cause().checks().get(0).equals(checkId))
                .findFirst();
    }

    /** For a reader who may see where a bug is, but not the edit that mends it. */
    public ExplainedResult withoutEdits() {
        List<ExplainedCause> plain = causes.stream()
                .map(each -> new ExplainedCause(each.cause(), each.firstSign(), each.code(), "", each.afterOthers()))
                .toList();
        return new ExplainedResult(result, revision, findings, plain, next, classes, sources, tests);
    }

    /** As {@code result.json} holds it. */
    public StoredResult stored(String submissionHash) {
        return new StoredResult(
                result,
                new ResultVersions(submissionHash, revision),
                causes.stream().map(ExplainedCause::cause).toList());
    }
}
