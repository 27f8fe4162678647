package playmark.grader.feedback.knownmistakes;

import static playmark.grader.fixtures.BugBlastFixtures.WORKERS;
import static playmark.grader.fixtures.BugBlastFixtures.game;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.grading.PlayableSolutionBuilder;

/** Plays sources as a student's would be played. */
final class Plays {
    private Plays() {}

    static Map<String, ReplayTrace> of(ScenarioSuite suite, Map<String, String> sources) {
        List<ReplayTrace> traces = WORKERS.replay(
                PlayableSolutionBuilder.build(WORKERS, "a test's solution", game(sources)),
                suite.assignment().limits(),
                suite.entries().stream().map(entry -> entry.scenario().script()).toList());
        Map<String, ReplayTrace> byId = new TreeMap<>();
        for (int i = 0; i < traces.size(); i++) {
            byId.put(suite.entries().get(i).id(), traces.get(i));
        }
        return byId;
    }
}
