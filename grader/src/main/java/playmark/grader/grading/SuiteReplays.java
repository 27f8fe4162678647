package playmark.grader.grading;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.assignment.scenario.Scenario;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.base.trace.WorkLimits;
import playmark.grader.sandbox.worker.RunnableSolution;
import playmark.grader.sandbox.worker.WorkerSet;

/** Replays scenarios on a solution that is not being graded, such as a reference or an edited copy. */
public final class SuiteReplays {
    private SuiteReplays() {}

    /** A trace for each scenario, in order. */
    public static List<ReplayTrace> of(
            WorkerSet workers, RunnableSolution program, WorkLimits limits, List<Scenario> scenarios) {
        return workers.replay(
                program, limits, scenarios.stream().map(Scenario::script).toList());
    }

    /** A whole suite's traces, by their scenarios' ids and in its order. */
    public static Map<String, ReplayTrace> byId(WorkerSet workers, RunnableSolution program, ScenarioSuite suite) {
        List<Scenario> scenarios =
                suite.entries().stream().map(ScenarioSuite.Entry::scenario).toList();
        Iterator<ReplayTrace> traces =
                of(workers, program, suite.assignment().limits(), scenarios).iterator();
        Map<String, ReplayTrace> byId = new LinkedHashMap<>();
        scenarios.forEach(scenario -> byId.put(scenario.id(), traces.next()));
        return byId;
    }
}
