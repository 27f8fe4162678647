package playmark.grader.course;

import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.result.StoredResult;
import playmark.grader.feedback.ExplainedResultViews;

/** The result of a submission or of its patched copy, and the folder for it. */
record ExaminedCopy(SubmissionFolder folder, ExplainedResultViews explained, String hash, boolean reused) {
    RawResult result() {
        return explained.whole().result();
    }

    boolean hasFailedScenario() {
        return result().status() == RawResult.Status.GRADED
                && result().checksOf(RubricPart.BEHAVIOUR).stream()
                        .anyMatch(check -> check.status() == ScoredCheck.Status.FAILED);
    }

    StoredResult stored() {
        return explained.whole().stored(hash);
    }
}
