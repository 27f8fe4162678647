package playmark.grader.sandbox.studenttests;

import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.logging.LogManager;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.trace.WorkLimits;
import playmark.grader.sandbox.rewrite.BytecodeRewriter;
import playmark.grader.sandbox.rewrite.ClassTooLargeToRewriteException;
import playmark.grader.sandbox.rewrite.StudentClassLoader;
import playmark.grader.sandbox.rewrite.runtime.SimulatedEnvironment;

/** Runs a student's own tests in memory. The work meter is JVM-wide, so run one submission at a time. */
public final class StudentTestRunner {
    private static final long SEED = 0;

    private StudentTestRunner() {}

    /** Sets up a worker's JVM, before anything in it uses Mockito: mocks are subclasses, and JUnit logs nothing. */
    public static void prepareWorker() {
        LogManager.getLogManager().reset();
        MockitoSetup.useSubclasses();
    }

    /**
     * Runs the tests under a watchdog, which may have ended earlier tries. Each test, and each class's set-up, may
     * do as much work as one scenario.
     *
     * @param stuck the steps at which it ended them, each with the reason, which now fail without being run
     * @param onStep is told the name of each step as it begins: a test, or the set-up between two
     */
    public static StudentTestResults run(
            CompiledClasses main,
            CompiledClasses tests,
            WorkLimits limits,
            Map<String, String> stuck,
            Consumer<String> onStep) {
        try {
            return measure(main, tests, new TestWorkBudget(limits.workPerScenario(), stuck, onStep));
        } catch (ClassTooLargeToRewriteException e) {
            return StudentTestResults.notRun(String.valueOf(e.getMessage()));
        }
    }

    private static StudentTestResults measure(CompiledClasses main, CompiledClasses tests, TestWorkBudget budget) {
        var coverage = new InstrumentedMainCode(main);
        Map<String, byte[]> classes = new TreeMap<>(coverage.instrumented());
        classes.putAll(AssertionSignalPass.mark(tests));
        var perTest = new PerTestCoverage(coverage);
        var listener = new TestOutcomeListener(perTest, budget, Set.copyOf(classes.keySet()));

        var loader = new StudentClassLoader(BytecodeRewriter.rewrite(
                        new CompiledClasses(OpenForMockingPass.open(classes)),
                        tests.byName().keySet())
                .classes());
        SimulatedEnvironment.restart(SEED);
        coverage.connect(loader, listener::signal);
        for (String name : new TreeSet<>(tests.byName().keySet())) {
            IsolatedJunitLauncher.run(name, loader, listener);
        }

        try {
            List<StudentTestResults.File> files = coverage.analyse(perTest.earned());
            int covered = files.stream()
                    .mapToInt(StudentTestResults.File::coveredBranches)
                    .sum();
            int total = files.stream()
                    .mapToInt(StudentTestResults.File::totalBranches)
                    .sum();
            return new StudentTestResults(
                    "", listener.results(), covered, total, files, listener.mayHaveBrokenAClass());
        } catch (UncheckedIOException unreadable) {
            return StudentTestResults.notRun(
                    "JaCoCo cannot measure your code: " + TestFailureWording.failure(unreadable, Set.of()));
        }
    }
}
