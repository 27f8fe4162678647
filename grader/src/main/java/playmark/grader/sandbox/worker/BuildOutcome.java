package playmark.grader.sandbox.worker;

import java.io.Serializable;
import java.util.List;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.sandbox.compile.CompilationOutcome;

/** What became of a submission's sources. */
public sealed interface BuildOutcome extends Serializable {
    /**
     * The game compiled and has a world.
     *
     * @param main the classes of the files that the world needs, as they were compiled
     * @param tests the tests, with any other classes that they may use
     * @param notes what the student should know about their code
     */
    record Built(CompiledClasses main, RunnableSolution program, CompilationOutcome tests, List<String> notes)
            implements BuildOutcome {}

    /** There is nothing to run, for a reason that is the submission's. */
    record Failed(String why) implements BuildOutcome {}
}
