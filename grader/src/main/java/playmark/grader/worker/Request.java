package playmark.grader.worker;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import playmark.grader.compile.Classes;
import playmark.grader.trace.Limits;
import playmark.grader.trace.Probe;
import playmark.grader.trace.Script;
import playmark.stage.Input;
import playmark.stage.Setup;

/** What the parent asks of a worker. */
sealed interface Request extends Serializable {
    /** Answered by a {@link Build}. */
    record Compile(Map<String, String> main, Map<String, String> tests) implements Request {}

    /** Answered by one packed trace for each script. */
    record Replay(Program program, Limits limits, List<Script> scripts, Patience patience) implements Request {}

    /** Begins a live game, in place of any other. Answered by a packed {@link Turn}. */
    record Start(Program program, Limits limits, Setup setup, Patience patience) implements Request {}

    /** Plays one tick of the live game. Answered by a packed {@link Turn}. */
    record Tick(Input input) implements Request {}

    /** Answered by what each probe heard. */
    record Listen(Program program, Limits limits, List<Probe> probes, Patience patience) implements Request {}

    /** Answered by a test run. {@code stuck} says why each step that cost an earlier worker is to fail. */
    record Test(Classes main, Classes tests, Limits limits, Map<String, String> stuck, Patience patience)
            implements Request {}
}
