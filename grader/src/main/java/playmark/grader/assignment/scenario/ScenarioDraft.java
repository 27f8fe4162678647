package playmark.grader.assignment.scenario;

import java.util.List;
import playmark.grader.base.read.YamlNode;
import playmark.grader.base.trace.ReplayScript;

/**
 * A scenario whose conditions are still as they were written, and may have blanks.
 *
 * @param stepEnds the tick on which each of the outermost steps ends
 * @param checks every use of a condition that should hold, so none of a {@code never} or a {@code gap}
 */
public record ScenarioDraft(ReplayScript script, List<Integer> stepEnds, List<Check> checks, boolean expectsNothing) {
    /** A written condition, and the ticks and the mark with which it is checked. */
    public record Check(YamlNode condition, TimedExpectation when) {}
}
