package playmark.grader.sandbox.studenttests;

import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.logging.LogManager;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.trace.WorkLimits;
import playmark.grader.sandbox.faults.FaultPlan;
import playmark.grader.sandbox.replay.JobSteps;
import playmark.grader.sandbox.rewrite.ClassTooLargeToRewriteException;

/** Runs a student's own tests in memory. The work meter is JVM-wide, so run one submission at a time. */
public final class StudentTestRunner {
    private static final String UNSTEADY =
            "it fails when it is run by itself or in another order. Look for a static field that it shares with other tests";

    private StudentTestRunner() {}

    /** Sets up a worker's JVM, before anything in it uses Mockito: mocks are subclasses, and JUnit logs nothing. */
    public static void prepareWorker() {
        LogManager.getLogManager().reset();
        MockitoSetup.useSubclasses();
    }

    /**
     * Runs the tests under a watchdog, which may have ended earlier tries. Each test, and each class's set-up, may
     * do as much work as one scenario. Those that pass are then tried against the planted faults.
     *
     * @param stuck the steps at which it ended them, each with the reason, which now fail without being run
     * @param onStep is told the name of each step as it begins: a test, or the set-up between two
     */
    public static StudentTestResults run(
            CompiledClasses main,
            CompiledClasses tests,
            FaultPlan faults,
            WorkLimits limits,
            Map<String, String> stuck,
            Consumer<String> onStep) {
        try {
            return measure(
                    new LoadedTests(main, tests, faults),
                    faults,
                    new TestWorkBudget(limits.workPerScenario(), stuck, onStep),
                    new JobSteps(stuck.keySet(), onStep));
        } catch (ClassTooLargeToRewriteException e) {
            return StudentTestResults.notRun(String.valueOf(e.getMessage()));
        }
    }

    private static StudentTestResults measure(
            LoadedTests tests, FaultPlan plan, TestWorkBudget budget, JobSteps steps) {
        var perTest = new PerTestCoverage(tests.coverage());
        TestOutcomeListener listener = tests.runAll(perTest, budget);
        var trial = new FaultTrial(tests, listener.passed(), plan, steps);
        FaultResults faults = trial.run();
        List<StudentTestResults.Result> results = new ArrayList<>(listener.results());
        trial.unsteady()
                .forEach(test -> results.set(
                        test.index(),
                        new StudentTestResults.Result(
                                results.get(test.index()).name(), StudentTestResults.Outcome.UNSTEADY, UNSTEADY)));
        try {
            List<StudentTestResults.File> files = tests.coverage().analyse(perTest.earned());
            int covered = files.stream()
                    .mapToInt(StudentTestResults.File::coveredBranches)
                    .sum();
            int total = files.stream()
                    .mapToInt(StudentTestResults.File::totalBranches)
                    .sum();
            return new StudentTestResults(
                    "",
                    results,
                    covered,
                    total,
                    files,
                    faults,
                    listener.mayHaveBrokenAClass() || trial.mayHaveBrokenAClass());
        } catch (UncheckedIOException unreadable) {
            return StudentTestResults.notRun(
                    "JaCoCo cannot measure your code: " + TestFailureWording.failure(unreadable, Set.of()));
        }
    }
}
