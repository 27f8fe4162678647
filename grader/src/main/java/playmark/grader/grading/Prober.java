package playmark.grader.grading;

import java.util.List;
import playmark.grader.assignment.Suite;
import playmark.grader.trace.Probe;
import playmark.grader.trace.Probed;

/** Replays scenarios of a graded submission once more, unless its evidence already holds the answers. */
public interface Prober {
    /** Gives an answer for each question, in order. */
    List<Probed> ask(List<Question> questions);

    /**
     * Which lines did what in a scenario's first ticks.
     *
     * @param sprite the only sprite whose objects are followed
     */
    record Question(Suite.Entry entry, int ticks, String sprite) {
        public Probe probe() {
            return new Probe(entry.scenario().script().upTo(ticks), sprite);
        }
    }
}
