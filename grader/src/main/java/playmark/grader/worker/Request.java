package playmark.grader.worker;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import playmark.grader.compile.Classes;
import playmark.grader.trace.Limits;
import playmark.grader.trace.Script;

/** What the parent asks of a worker. */
sealed interface Request extends Serializable {
    /** Answered by a {@link Build}. */
    record Compile(Map<String, String> main, Map<String, String> tests) implements Request {}

    /** Answered by one packed trace for each script. */
    record Replay(Program program, Limits limits, List<Script> scripts, Patience patience) implements Request {}

    /** Answered by a test run. {@code stuck} says why each step that cost an earlier worker is to fail. */
    record Test(Classes main, Classes tests, Limits limits, Map<String, String> stuck, Patience patience)
            implements Request {}
}
