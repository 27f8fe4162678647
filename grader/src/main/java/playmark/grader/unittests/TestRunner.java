package playmark.grader.unittests;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.logging.LogManager;
import playmark.grader.compile.Classes;
import playmark.grader.guard.Rewriter;
import playmark.grader.guard.StudentLoader;
import playmark.grader.guard.TooLargeException;
import playmark.grader.guard.runtime.Surroundings;
import playmark.grader.trace.Limits;

/** Runs a student's own tests in memory. The work meter is JVM-wide, so run one submission at a time. */
public final class TestRunner {
    private static final long SEED = 0;

    private TestRunner() {}

    /** Sets up a worker's JVM, before anything in it uses Mockito: mocks are subclasses, and JUnit logs nothing. */
    public static void prepareWorker() {
        LogManager.getLogManager().reset();
        Mocks.useSubclasses();
    }

    /**
     * Runs the tests under a watchdog, which may have ended earlier tries. Each test, and each class's set-up, may
     * do as much work as one scenario.
     *
     * @param stuck the steps at which it did, each with the reason, which now fail without being run
     * @param onStep is told the name of each step as it begins: a test, or the set-up between two
     */
    public static TestRun run(
            Classes main, Classes tests, Limits limits, Map<String, String> stuck, Consumer<String> onStep) {
        try {
            return measure(main, tests, new Allowance(limits.workPerScenario(), stuck, onStep));
        } catch (TooLargeException e) {
            return TestRun.notRun(String.valueOf(e.getMessage()));
        }
    }

    private static TestRun measure(Classes main, Classes tests, Allowance allowance) {
        var coverage = new Coverage(main);
        Map<String, byte[]> classes = new TreeMap<>(coverage.instrumented());
        classes.putAll(AssertionMarks.mark(tests));
        var credit = new Credit(coverage);
        var recorder = new Recorder(credit, allowance, Set.copyOf(classes.keySet()));

        classes.put(Hooks.NAME, Hooks.classFile());
        var loader = new StudentLoader(Rewriter.rewrite(
                        new Classes(Mockable.open(classes)), tests.byName().keySet())
                .classes());
        Surroundings.restart(SEED);
        Hooks.connect(loader, coverage.arrays(), recorder::signal);
        for (String name : new TreeSet<>(tests.byName().keySet())) {
            Jupiter.run(name, loader, recorder);
        }

        try {
            List<TestRun.File> files = coverage.analyse(credit.earned());
            int covered = files.stream().mapToInt(TestRun.File::coveredBranches).sum();
            int total = files.stream().mapToInt(TestRun.File::totalBranches).sum();
            return new TestRun("", recorder.results(), covered, total, files);
        } catch (IOException unreadable) {
            return TestRun.notRun("JaCoCo cannot measure your code: " + Wording.failure(unreadable, Set.of()));
        }
    }
}
