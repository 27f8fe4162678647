package playmark.grader.sandbox.studenttests;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import playmark.grader.base.trace.WorkLimits;
import playmark.grader.sandbox.faults.FaultPlan;
import playmark.grader.sandbox.faults.FaultSwitch;
import playmark.grader.sandbox.faults.PlantedFault;
import playmark.grader.sandbox.replay.JobSteps;
import playmark.grader.sandbox.studenttests.FaultResults.Verdict;
import playmark.grader.sandbox.studenttests.TestOutcomeListener.PassedTest;

/** Switches on each planted fault in turn, and runs the tests that reach its line until one of them catches it. */
final class FaultTrial {
    /** What the tests of one fault may take in all, in loop turns and calls. The first always runs. */
    private static final long WORK_A_FAULT = 40_000_000;

    /** Faults that are left when this is spent are set aside, as if they had hung the tests. */
    private static final long WORK_IN_ALL = 2_000_000_000;

    private static final long WORK_OF_A_LAUNCH = 100_000;

    private static final int HANG_MARGIN = 1_000_000;

    /** Each has cost a worker. */
    private static final int MOST_STUCK = 3;

    /** A test that fails for more than half of the faults, and more than this many, does not say what is wrong. */
    private static final int NEVER_BROAD = 8;

    /** Such tests earn one fault in so many between them. Sound suites leave a few to their longest tests. */
    private static final int SHARE_OF_BROAD_TESTS = 6;

    private static final String STEP = "fault ";

    private final LoadedTests tests;
    private final List<PassedTest> passed;
    private final JobSteps steps;
    private final Set<List<PassedTest>> passWithoutFaults = new HashSet<>();
    private final Set<PassedTest> unsteady = new HashSet<>();
    private final Map<PassedTest, Boolean> broad = new HashMap<>();
    private final FaultPlan plan;
    private long workDone;
    private boolean brokeAClass;

    /** A test that runs few of the faults is the likeliest to be about them, and so is tried first. */
    FaultTrial(LoadedTests tests, List<PassedTest> passed, FaultPlan plan, JobSteps steps) {
        this.plan = plan;
        this.tests = tests;
        this.steps = steps;
        this.passed = passed.stream()
                .sorted(Comparator.<PassedTest>comparingInt(
                                test -> test.reached().cardinality())
                        .thenComparingLong(PassedTest::work))
                .toList();
    }

    FaultResults run() {
        int leftToBroadTests = plan.faults().size() / SHARE_OF_BROAD_TESTS;
        List<FaultResults.Tried> tried = new ArrayList<>();
        for (PlantedFault fault : plan.faults()) {
            Verdict verdict = verdict(tried.size());
            boolean granted = verdict == Verdict.CAUGHT_BROADLY && leftToBroadTests-- > 0;
            tried.add(new FaultResults.Tried(fault, granted ? Verdict.CAUGHT : verdict));
        }

        return new FaultResults(tried, plan.fewest());
    }

    /** The tests that passed among the others, and failed when they were run again with no fault on. */
    Set<PassedTest> unsteady() {
        return unsteady;
    }

    boolean mayHaveBrokenAClass() {
        return brokeAClass;
    }

    private boolean isStuck(int fault) {
        List<String> stuck =
                steps.stuck().stream().filter(step -> step.startsWith(STEP)).toList();
        return stuck.size() >= MOST_STUCK || stuck.stream().anyMatch(step -> step.startsWith(STEP + fault + " "));
    }

    private Verdict verdict(int fault) {
        if (isStuck(fault) || workDone > WORK_IN_ALL) {
            return Verdict.CRASHED;
        }
        boolean unused = tests.forgetStaticState();
        Verdict verdict = Verdict.NOT_RUN;
        List<PassedTest> sinceLoading = new ArrayList<>();
        long workLeft = WORK_A_FAULT;
        for (PassedTest test : passed) {
            boolean addsNothing =
                    unsteady.contains(test) || (verdict == Verdict.CAUGHT_BROADLY && broad.getOrDefault(test, false));
            if (workLeft <= 0 || !test.reached().get(fault) || addsNothing) {
                continue;
            }
            workLeft -= WORK_OF_A_LAUNCH + test.work();
            sinceLoading.add(test);
            TestOutcomeListener outcome = rerun(test, fault, fault);
            if (!outcome.passed().isEmpty()) {
                verdict = verdict.orBetter(Verdict.MISSED);
                continue;
            }
            boolean steady = passesWithoutFault(tests.forgetStaticState() ? sinceLoading : List.of(test), fault);
            sinceLoading.clear();
            if (!steady) {
                unsteady.add(test);
            } else if (!outcome.hasAssertionFailed()) {
                verdict = verdict.orBetter(Verdict.CRASHED);
            } else if (broad.computeIfAbsent(test, this::failsForMostFaults)) {
                verdict = Verdict.CAUGHT_BROADLY;
            } else {
                return Verdict.CAUGHT;
            }
        }
        return verdict;
    }

    /** As one does that compares a whole game with a recording. It is run only until the answer is sure. */
    private boolean failsForMostFaults(PassedTest test) {
        int most = Math.max(NEVER_BROAD, plan.faults().size() / 2);
        int[] reached = test.reached().stream().filter(fault -> !isStuck(fault)).toArray();
        int failed = 0;
        for (int i = 0; failed <= most && failed + reached.length - i > most; i++) {
            failed += rerun(test, reached[i], reached[i]).hasAssertionFailed() ? 1 : 0;
            boolean unused = tests.forgetStaticState();
        }
        return failed > most;
    }

    /** Whether the last of these tests passes after the others, so that only the fault can have failed it. */
    private boolean passesWithoutFault(List<PassedTest> inOrder, int fault) {
        if (passWithoutFaults.contains(inOrder)) {
            return true;
        }
        boolean passes = false;
        for (PassedTest test : inOrder) {
            passes = !rerun(test, FaultSwitch.OFF, fault).passed().isEmpty();
        }
        boolean unused = tests.forgetStaticState();
        return passes && passWithoutFaults.add(List.copyOf(inOrder));
    }

    private TestOutcomeListener rerun(PassedTest test, int switchedOn, int fault) {
        long work = WorkLimits.beforeHanging(test.work(), HANG_MARGIN);
        workDone += WORK_OF_A_LAUNCH + test.work();
        TestOutcomeListener outcome = FaultSwitch.with(
                switchedOn,
                () -> tests.rerun(
                        test,
                        new TestWorkBudget(
                                work,
                                work / TestWorkBudget.WORK_OF_A_MOCK_CALL,
                                Map.of(),
                                step -> steps.onStep().accept(STEP + fault + " " + step))));
        brokeAClass |= outcome.mayHaveBrokenAClass();
        return outcome;
    }
}
