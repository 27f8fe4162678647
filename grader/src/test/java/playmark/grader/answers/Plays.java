package playmark.grader.answers;

import static playmark.grader.fixtures.BugBlastFixtures.WORKERS;
import static playmark.grader.fixtures.BugBlastFixtures.game;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import playmark.grader.assignment.Suite;
import playmark.grader.grading.Solutions;
import playmark.grader.trace.Trace;

/** Plays sources as a student's would be played. */
final class Plays {
    private Plays() {}

    static Map<String, Trace> of(Suite suite, Map<String, String> sources) {
        List<Trace> traces = WORKERS.replay(
                Solutions.build(WORKERS, "a test's solution", game(sources)),
                suite.assignment().limits(),
                suite.entries().stream().map(entry -> entry.scenario().script()).toList());
        Map<String, Trace> byId = new TreeMap<>();
        for (int i = 0; i < traces.size(); i++) {
            byId.put(suite.entries().get(i).id(), traces.get(i));
        }
        return byId;
    }
}
