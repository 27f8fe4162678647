package playmark.grader.sandbox.studenttests;

import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import playmark.grader.sandbox.rewrite.runtime.HeapGrowthLimit;
import playmark.grader.sandbox.rewrite.runtime.WorkLimitError;
import playmark.grader.sandbox.rewrite.runtime.WorkMeter;

/** Gives each step of a submission's tests its work, and less once they have shown that they hang. */
final class TestWorkBudget {
    /** A mock remembers every call, so a loop over one would fill the heap long before it spent its work budget. */
    private static final int MOST_MOCK_CALLS = 200_000;

    private static final int RUNAWAYS_AT_FULL_WORK = 4;
    private static final int REDUCED_WORK_DIVISOR = 10;

    /** Each stuck step has cost a worker or a whole heap. */
    private static final int MOST_STUCK = 6;

    private static final int MOST_STUCK_IN_A_CLASS = 3;

    /** What one call of a mock is counted as, in loop turns and calls. It takes about that much longer. */
    static final int WORK_OF_A_MOCK_CALL = 1_000;

    private final long budget;
    private final long mockBudget;
    private final Map<String, String> stuck;
    private final Consumer<String> onStep;
    private int runaways;
    private int stuckInAll;
    private int stuckInClass;
    private int mockCalls;
    private long mostMockCalls;
    private String className = "";
    private String whyNotRun = "";

    TestWorkBudget(long budget, Map<String, String> stuck, Consumer<String> onStep) {
        this(budget, MOST_MOCK_CALLS, stuck, onStep);
    }

    TestWorkBudget(long budget, long mockBudget, Map<String, String> stuck, Consumer<String> onStep) {
        this.budget = budget;
        this.mockBudget = mockBudget;
        this.mostMockCalls = mockBudget;
        this.stuck = stuck;
        this.onStep = onStep;
        // A stop left by the last submission must not count against this one.
        WorkMeter.begin(budget);
    }

    /** A class is begun again after a test has ended JUnit's launch. */
    void beginClass(String name) {
        if (!name.equals(className)) {
            className = name;
            stuckInClass = 0;
        }
    }

    /** Notes what ended a launch. Filling the heap takes as long as being stuck; a refused array takes no time. */
    void abandoned(Throwable thrown) {
        // The JVM has one type for every shortage, and tells them apart only in the message.
        if (thrown.getClass() == OutOfMemoryError.class
                && String.valueOf(thrown.getMessage()).startsWith("Java heap space")) {
            stuckInAll++;
            stuckInClass++;
        }
    }

    /** Begins a step. One that is refused gets no work, so it stops at its first call. */
    void renew(String step) {
        onStep.accept(step);
        if (whyNotRun.isEmpty()
                && WorkMeter.stopped().filter(WorkLimitError.class::isInstance).isPresent()) {
            runaways++;
        }
        if (stuck.containsKey(step)) {
            whyNotRun = stuck.get(step);
            stuckInAll++;
            stuckInClass++;
        } else if (stuckInAll >= MOST_STUCK) {
            whyNotRun = "it was not run, because " + stuckInAll + " tests before it hung or ran out of memory";
        } else if (stuckInClass >= MOST_STUCK_IN_A_CLASS) {
            whyNotRun = "it was not run, because " + stuckInClass + " tests of its class hung or ran out of memory";
        } else {
            whyNotRun = "";
        }
        int divisor = runaways < RUNAWAYS_AT_FULL_WORK ? 1 : REDUCED_WORK_DIVISOR;
        mockCalls = 0;
        mostMockCalls = mockBudget / divisor;
        WorkMeter.begin(whyNotRun.isEmpty() ? budget / divisor : 0);
    }

    /** The work of the current step so far, with that of its mocks. */
    long used() {
        return WorkMeter.used() + (long) WORK_OF_A_MOCK_CALL * mockCalls;
    }

    void mockCalled() {
        // What mocks remember has a limit of its own.
        HeapGrowthLimit.restart();
        if (++mockCalls == mostMockCalls) {
            WorkMeter.begin(0);
        }
    }

    String explain(Throwable thrown, Set<String> studentClasses) {
        if (!whyNotRun.isEmpty()) {
            return whyNotRun;
        }
        if (mockCalls >= mostMockCalls) {
            return String.format(Locale.ROOT, "it called mocks %,d times, so a loop may be endless", mostMockCalls)
                    + TestFailureWording.place(thrown, studentClasses);
        }
        return TestFailureWording.failure(thrown, studentClasses);
    }
}
