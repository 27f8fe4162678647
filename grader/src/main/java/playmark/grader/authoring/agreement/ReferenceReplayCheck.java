package playmark.grader.authoring.agreement;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.scenario.Scenario;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.grading.PlayableSolutionBuilder;
import playmark.grader.grading.SuiteReplays;
import playmark.grader.grading.judge.ScenarioJudge;
import playmark.grader.sandbox.worker.RunnableSolution;
import playmark.grader.sandbox.worker.WorkerSet;

/** Plays scenarios on their assignment's reference. */
public final class ReferenceReplayCheck {
    private ReferenceReplayCheck() {}

    /** A {@code file:line: cause} for each scenario that the reference fails. Throws if it cannot be built. */
    public static List<String> failures(Assignment assignment, List<Scenario> scenarios, WorkerSet workers) {
        RunnableSolution reference = PlayableSolutionBuilder.build(workers.started(), assignment.requireReference());
        List<String> failures = new ArrayList<>();
        scenarios.stream()
                .collect(Collectors.groupingBy(
                        scenario -> assignment.limitsFor(scenario.rule() != null),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .forEach((limits, batch) -> {
                    Iterator<ReplayTrace> traces =
                            SuiteReplays.of(workers, reference, limits, batch).iterator();
                    batch.forEach(scenario -> ScenarioJudge.judge(scenario, traces.next())
                            .ifPresent(failure ->
                                    failures.add(failure.onReference(TextFileReader.name(scenario.file())))));
                });
        return failures;
    }
}
