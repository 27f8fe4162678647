package playmark.grader.sandbox.worker;

import java.io.Serializable;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.trace.WorkLimits;
import playmark.grader.sandbox.replay.ScriptReplayer;

/** A solution that is ready to replay: its rewritten classes, and the name of its world. */
public record RunnableSolution(CompiledClasses rewritten, String worldClass) implements Serializable {
    /** Replays it in this JVM. */
    public ScriptReplayer replayer(WorkLimits limits) {
        return new ScriptReplayer(rewritten, worldClass, limits);
    }
}
