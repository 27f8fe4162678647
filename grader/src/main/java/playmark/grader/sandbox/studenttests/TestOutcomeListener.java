package playmark.grader.sandbox.studenttests;

import java.lang.reflect.AnnotatedElement;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Disabled;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.engine.CancellationToken;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import playmark.grader.sandbox.faults.FaultSwitch;
import playmark.grader.sandbox.rewrite.runtime.ForbiddenUseError;
import playmark.grader.sandbox.rewrite.runtime.StopStudentCodeError;
import playmark.grader.sandbox.rewrite.runtime.WorkMeter;
import playmark.grader.sandbox.studenttests.StudentTestResults.Outcome;

/** Follows JUnit through one submission: it gives each test its budget and decides whether the test counts. */
final class TestOutcomeListener implements TestExecutionListener {
    static final int MOST_TESTS = 5000;

    private final PerTestCoverage perTest;
    private final TestWorkBudget budget;
    private final Set<String> studentClasses;
    private final Set<String> testClasses;
    private final List<PassedTest> passed = new ArrayList<>();
    private final BitSet reachedInSetUp = new BitSet();
    private final List<StudentTestResults.Result> results = new ArrayList<>();
    private final Deque<TestIdentifier> running = new ArrayDeque<>();
    private final Set<UniqueId> done = new HashSet<>();
    private final CancellationToken cancellation = CancellationToken.create();
    private String className = "";
    private volatile boolean asserted;
    private boolean brokeAClass;
    private boolean assertionFailed;
    private boolean inSetUp;
    private long heaviestSetUp;

    /**
     * A test that can be run again by itself.
     *
     * @param index its place among the results
     * @param reached the planted faults whose lines it ran
     * @param work what it took, and what the heaviest set-up of its class did
     */
    record PassedTest(UniqueId id, String className, int index, BitSet reached, long work) {}

    TestOutcomeListener(
            PerTestCoverage perTest, TestWorkBudget budget, Set<String> studentClasses, Set<String> testClasses) {
        this.testClasses = testClasses;
        this.perTest = perTest;
        this.budget = budget;
        this.studentClasses = studentClasses;
    }

    List<StudentTestResults.Result> results() {
        return List.copyOf(results);
    }

    List<PassedTest> passed() {
        return List.copyOf(passed);
    }

    /** Whether any test failed at an assertion or a mock's verification, as opposed to a crash. */
    boolean hasAssertionFailed() {
        return assertionFailed;
    }

    boolean mayHaveBrokenAClass() {
        return brokeAClass;
    }

    CancellationToken cancellation() {
        return cancellation;
    }

    /** Discovery can run a student's code too, such as a display name generator. */
    void beginClass(String name) {
        className = name;
        inSetUp = true;
        heaviestSetUp = 0;
        reachedInSetUp.clear();
        BitSet unused = FaultSwitch.takeReached();
        budget.beginClass(name);
        renewBudget("class " + name);
    }

    /** Takes a signal from {@link CoverageHookClass}. */
    void signal(int signal) {
        switch (signal) {
            case CoverageHookClass.ASSERTED -> asserted = true;
            case CoverageHookClass.INITIALISING -> perTest.beginInitialiser();
            default -> perTest.endInitialiser(signal);
        }
    }

    void mockCalled() {
        budget.mockCalled();
    }

    boolean isDone(UniqueId id) {
        return done.contains(id);
    }

    /** Fails what was running when JUnit gave up, and says whether the class has got any further than before. */
    boolean abandon(Throwable thrown) {
        add(Outcome.FAILED, explain(thrown));
        budget.abandoned(thrown);
        boolean inMethod = running.stream().anyMatch(TestOutcomeListener::isMethod);
        while (!running.isEmpty()) {
            running.pop();
            perTest.leave(false);
        }
        return inMethod;
    }

    @Override
    public void executionStarted(TestIdentifier node) {
        running.push(node);
        done.add(node.getUniqueIdObject());
        perTest.enter();
        asserted = false;
        heaviestSetUp = Math.max(heaviestSetUp, budget.used());
        if (inSetUp) {
            reachedInSetUp.or(FaultSwitch.takeReached());
            inSetUp = !node.isTest();
        }
        // The test's instance has just been made, and its constructor may have swallowed a refusal.
        Optional<StopStudentCodeError> refusal = WorkMeter.stopped().filter(ForbiddenUseError.class::isInstance);
        renewBudget("in " + node.getUniqueId());
        refusal.ifPresent(WorkMeter::stopWith);
    }

    @Override
    public void executionSkipped(TestIdentifier node, String reason) {
        running.push(node);
        done.add(node.getUniqueIdObject());
        add(Outcome.SKIPPED, isDisabledWithoutReason(node) ? "it is @Disabled" : TestFailureWording.oneLine(reason));
        running.pop();
        renewBudget("after " + node.getUniqueId());
    }

    @Override
    public void executionFinished(TestIdentifier node, TestExecutionResult result) {
        Optional<Throwable> misuse = MockitoSetup.takeMisuse();
        // A test that catches the meter's stop has run away all the same.
        Optional<Throwable> thrown = WorkMeter.stopped()
                .map(Throwable.class::cast)
                .or(result::getThrowable)
                .or(() -> misuse);
        boolean counts = false;
        if (result.getStatus() != TestExecutionResult.Status.SUCCESSFUL || thrown.isPresent()) {
            assertionFailed |= thrown.filter(
                            failure -> AssertionFailureFilter.accepts(failure, studentClasses, testClasses))
                    .isPresent();
            boolean aborted = result.getStatus() == TestExecutionResult.Status.ABORTED;
            add(
                    aborted ? Outcome.SKIPPED : Outcome.FAILED,
                    thrown.map(this::explain).orElse("JUnit gave no reason"));
        } else if (node.isTest()) {
            counts = asserted && !cancellation.isCancellationRequested();
            BitSet reached = FaultSwitch.takeReached();
            reached.or(reachedInSetUp);
            if (!cancellation.isCancellationRequested()) {
                passed.add(new PassedTest(
                        node.getUniqueIdObject(), className, results.size(), reached, budget.used() + heaviestSetUp));
            }
            add(counts ? Outcome.COUNTED : Outcome.NO_ASSERTION, counts ? "" : "no assertion or verify ran");
        }
        running.pop();
        perTest.leave(counts);
        // The next test's instance is constructed before that test is announced.
        renewBudget("after " + node.getUniqueId());
    }

    private String explain(Throwable thrown) {
        String why = budget.explain(thrown, studentClasses);
        brokeAClass |= TestFailureWording.mayHaveBrokenAClass(thrown);
        return why;
    }

    private void renewBudget(String step) {
        budget.renew(step);
        if (cancellation.isCancellationRequested()) {
            WorkMeter.begin(0);
        }
    }

    private void add(Outcome outcome, String message) {
        if (cancellation.isCancellationRequested()) {
            return;
        }
        results.add(new StudentTestResults.Result(name(), outcome, message));
        if (results.size() == MOST_TESTS) {
            results.add(new StudentTestResults.Result(
                    "The rest", Outcome.SKIPPED, "only " + MOST_TESTS + " tests are run"));
            cancellation.cancel();
        }
    }

    private String name() {
        List<String> path = new ArrayList<>();
        running.descendingIterator().forEachRemaining(node -> {
            if (node.getParentId().isPresent()) {
                path.add(node.getDisplayName());
            }
        });
        return TestFailureWording.oneLine(path.isEmpty() ? className : String.join(" > ", path));
    }

    private static boolean isMethod(TestIdentifier node) {
        return node.getSource().filter(MethodSource.class::isInstance).isPresent();
    }

    /** JUnit then makes up a reason from the test's whole signature. */
    private static boolean isDisabledWithoutReason(TestIdentifier node) {
        TestSource source = node.getSource().orElse(null);
        AnnotatedElement code = source instanceof MethodSource method
                ? method.getJavaMethod()
                : source instanceof ClassSource type ? type.getJavaClass() : null;
        return AnnotationSupport.findAnnotation(code, Disabled.class)
                .filter(disabled -> disabled.value().isBlank())
                .isPresent();
    }
}
