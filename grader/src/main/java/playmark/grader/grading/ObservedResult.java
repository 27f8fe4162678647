package playmark.grader.grading;

import org.jspecify.annotations.Nullable;
import playmark.grader.base.result.RawResult;

/**
 * A grade, and what it rests on.
 *
 * @param observed null unless the submission was graded
 */
public record ObservedResult(RawResult result, @Nullable SubmissionObservations observed) {}
