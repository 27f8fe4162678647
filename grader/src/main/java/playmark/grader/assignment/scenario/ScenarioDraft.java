package playmark.grader.assignment.scenario;

import java.util.List;
import playmark.grader.base.read.YamlNode;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.base.trace.ScriptCursor;

/**
 * A scenario whose conditions are still as they were written, and may have blanks.
 *
 * @param stepEnds the tick on which each of the outermost steps ends
 * @param checks every use of a condition that should hold, so none of a {@code never} or a {@code gap}
 */
public record ScenarioDraft(ReplayScript script, List<Integer> stepEnds, List<Check> checks, boolean expectsNothing) {

    /** The same, with its step ends and checks on the ticks that they came to in a replay. */
    public ScenarioDraft asPlayedIn(ReplayTrace trace) {
        ScriptCursor cursor = ScriptCursor.after(script, trace.frames());
        return new ScenarioDraft(
                cursor.asPlayed(),
                stepEnds.stream().map(cursor::tickOf).toList(),
                checks.stream()
                        .map(check -> new Check(check.condition(), check.when().moved(cursor::tickOf)))
                        .toList(),
                expectsNothing);
    }

    /** A written condition, and the ticks and the mark with which it is checked. */
    public record Check(YamlNode condition, TimedExpectation when) {}
}
