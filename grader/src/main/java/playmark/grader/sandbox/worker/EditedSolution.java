package playmark.grader.sandbox.worker;
import playmark.grader.base.trace.ReplayScript;
import java.util.List;
import playmark.grader.sandbox.compile.SmallEdit;
import java.io.Serializable;


/** A solution with many small edits in it, of which any one can be switched on. */
public record EditedSolution(List<SmallEdit> edits, RunnableSolution program) implements Serializable {
    /** One script, to be played with the edit of this number on. */
    public record Trial(int edit, ReplayScript script) implements Serializable {}
}
