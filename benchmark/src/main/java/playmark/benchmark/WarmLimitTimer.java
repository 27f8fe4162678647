package playmark.benchmark;

import java.util.List;
import playmark.grader.assignment.AssignmentFinder;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.WorkLimits;
import playmark.grader.sandbox.faults.FaultPlan;
import playmark.grader.sandbox.worker.BuildOutcome;
import playmark.grader.sandbox.worker.WorkerSet;

/** Times what no grader can spare: a submission's own game in every scenario, and its own tests, compiled and warm. */
final class WarmLimitTimer {
    private static final int ROUNDS = 3;

    private WarmLimitTimer() {}

    /** The processor-seconds for the class that a sample stands for, on the last of a few rounds. */
    static double measure(List<SampledSubmission> picks) {
        ScenarioSuite suite = ScenarioSuite.read(AssignmentFinder.find(null));
        WorkLimits limits = suite.assignment().limits();
        List<ReplayScript> scripts =
                suite.entries().stream().map(entry -> entry.scenario().script()).toList();
        double seconds = 0;
        try (var workers = new WorkerSet()) {
            List<BuildOutcome> builds = picks.stream()
                    .map(pick -> workers.build(
                            pick.submission().main(), pick.submission().tests()))
                    .toList();
            for (int round = 0; round < ROUNDS; round++) {
                seconds = 0;
                for (int i = 0; i < picks.size(); i++) {
                    if (builds.get(i) instanceof BuildOutcome.Built built) {
                        // One worker is busy at a time, so on an idle machine the clock gives its processor time.
                        long start = System.nanoTime();
                        var unusedTraces = workers.replay(built.program(), limits, scripts);
                        var unusedResults =
                                workers.test(built.main(), built.tests().classes(), FaultPlan.NONE, limits);
                        seconds += picks.get(i).weight() * (System.nanoTime() - start) / 1e9;
                    }
                }
            }
        }
        return seconds;
    }
}
