package playmark.grader.feedback;

import java.util.List;
import org.jspecify.annotations.Nullable;
import playmark.engine.Frame;
import playmark.engine.Game;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.trace.LoggedReplay;
import playmark.grader.grading.judge.FailureSubject;
import playmark.stage.Input;

/**
 * One failed scenario.
 *
 * @param follows the id of the failed check that this is folded under, or null for a root cause
 * @param later whether it belongs to a milestone after the student's next one
 * @param tick the tick of the first failed expectation
 * @param subject what that expectation is about
 * @param inputs the input of tick 1, tick 2 and so on
 * @param expected the reference's frames, or none if they are not known
 * @param actual the student's frames
 * @param calls what the student's code did that bears on the failure, a sentence and its source lines each
 * @param printed what the student's code printed around that tick
 * @param refusal the Java that is not allowed and stopped the replay, with its file and line, or null
 */
public record ExplainedFailure(
        ScoredCheck check,
        @Nullable String follows,
        boolean later,
        int tick,
        FailureSubject subject,
        List<Input> inputs,
        List<Frame> expected,
        List<Frame> actual,
        List<Calls> calls,
        List<LoggedReplay.Line> printed,
        @Nullable MistakeHint mistake,
        @Nullable String refusal) {
    /** The same finding, put down to another mistake or to none. */
    public ExplainedFailure named(@Nullable MistakeHint other) {
        return new ExplainedFailure(
                check, follows, later, tick, subject, inputs, expected, actual, calls, printed, other, refusal);
    }

    /** The two games on the tick that shows the failure best, which is never after {@link #tick}. */
    public FrameComparison atTellingTick(Game game) {
        return new FrameComparison(expected, actual, tick).atTellingTick(game, subject);
    }

    /**
     * Calls into the skeleton.
     *
     * @param what such as {@code increaseScore(100) was called twice on this tick}
     * @param places such as {@code Enemy.java:31, from World.java:18 (twice)}
     */
    public record Calls(String what, List<String> places) {}
}
