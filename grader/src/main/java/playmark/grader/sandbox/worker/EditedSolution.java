package playmark.grader.sandbox.worker;

import java.io.Serializable;
import java.util.List;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.sandbox.compile.SmallEdit;

/** A solution with many small edits in it, of which any one can be switched on.
 *
 * @param key tells it from any other, so that a worker can keep it loaded
 */
public record EditedSolution(String key, List<SmallEdit> edits, RunnableSolution program) implements Serializable {
    /** One script, to be played with the edit of this number on. */
    public record Trial(int edit, ReplayScript script) implements Serializable {}
}
