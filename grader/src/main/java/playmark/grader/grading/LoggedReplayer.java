package playmark.grader.grading;

import java.util.List;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.trace.LoggedReplay;
import playmark.grader.base.trace.LoggedReplayRequest;

/** Replays scenarios of a graded submission once more, unless its cache already holds the answers. */
public interface LoggedReplayer {
    /** Gives an answer for each question, in order. */
    List<LoggedReplay> ask(List<Question> questions);

    /**
     * Which lines did what in a scenario's first ticks.
     *
     * @param sprite the only sprite whose objects are followed
     */
    record Question(ScenarioSuite.Entry entry, int ticks, String sprite) {
        public LoggedReplayRequest request() {
            return new LoggedReplayRequest(entry.scenario().script().upTo(ticks), sprite);
        }
    }
}
