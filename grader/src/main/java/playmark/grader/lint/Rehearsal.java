package playmark.grader.lint;

import java.util.ArrayList;
import java.util.List;
import playmark.grader.assignment.Assignment;
import playmark.grader.grading.Solutions;
import playmark.grader.input.TextFile;
import playmark.grader.judge.Judge;
import playmark.grader.scenario.Scenario;
import playmark.grader.trace.Limits;
import playmark.grader.trace.Trace;
import playmark.grader.worker.Program;
import playmark.grader.worker.Workers;

/** Plays scenarios on their assignment's reference. */
public final class Rehearsal {
    private Rehearsal() {}

    /** A {@code file:line: cause} for each scenario that the reference fails. Throws if it cannot be built. */
    public static List<String> failures(Assignment assignment, List<Scenario> scenarios, Workers workers) {
        Program reference = Solutions.build(workers.started(), assignment.requireReference());
        List<String> failures = new ArrayList<>();
        for (Scenario scenario : scenarios) {
            Limits limits = assignment.limitsFor(scenario.rule() != null);
            Trace trace = workers.replay(reference, limits, List.of(scenario.script()))
                    .get(0);
            Judge.judge(scenario, trace)
                    .ifPresent(failure -> failures.add(failure.onReference(TextFile.name(scenario.file()))));
        }
        return failures;
    }
}
