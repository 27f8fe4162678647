package playmark.grader.worker;

import java.io.Serializable;
import java.util.List;
import playmark.grader.compile.Classes;
import playmark.grader.compile.Compilation;

/** What became of a submission's sources. */
public sealed interface Build extends Serializable {
    /**
     * The game compiled and has a world.
     *
     * @param main the classes of the files that the world needs, as they were compiled
     * @param tests the tests, with any other classes that they may use
     * @param notes what the student should know about their code
     */
    record Built(Classes main, Program program, Compilation tests, List<String> notes) implements Build {}

    /** There is nothing to run, for a reason that is the submission's. */
    record Failed(String why) implements Build {}
}
