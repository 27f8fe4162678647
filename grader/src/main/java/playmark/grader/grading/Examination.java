package playmark.grader.grading;

import org.jspecify.annotations.Nullable;
import playmark.grader.result.Result;

/**
 * A grade, and what it rests on.
 *
 * @param observed null unless the submission was graded
 */
public record Examination(Result result, @Nullable Observed observed) {}
