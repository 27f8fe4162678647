package playmark.grader.grading.judge;

import java.util.List;
import playmark.grader.base.condition.BoardPosition;

/**
 * The first thing that went wrong in a scenario.
 *
 * @param tick the tick on which it became certain
 * @param line the failed expectation's line in the scenario, or 0 for a fault or an ending that nothing expected
 * @param sounds the sounds that were wanted, or were played instead
 * @param squares on a grid, the squares that were wanted and then those that were taken
 * @param message one or more lines for the student. It is only ever shown
 */
public record ScenarioFailure(
        int tick, int line, FailureSubject subject, List<String> sounds, List<BoardPosition> squares, String message) {
    /** One that is about no sound or square. */
    ScenarioFailure(int tick, int line, FailureSubject subject, String message) {
        this(tick, line, subject, List.of(), List.of(), message);
    }

    /** As a problem of the scenario's file, when it is the reference that failed. */
    public String onReference(String file) {
        return file + ":" + Math.max(1, line) + ": fails on the reference. " + message.replace("\n", "\n    ");
    }

    ScenarioFailure withLine(String more) {
        return new ScenarioFailure(tick, line, subject, sounds, squares, message + "\n" + more);
    }
}
