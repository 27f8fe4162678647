package playmark.grader.sandbox.studenttests;
import java.util.Map;
import playmark.grader.sandbox.replay.JobSteps;
import java.util.Set;
import java.util.HashSet;
import java.util.ArrayList;
import java.util.List;
import playmark.grader.sandbox.faults.FaultPlan;
import java.util.Comparator;
import playmark.grader.sandbox.faults.PlantedFault;
import playmark.grader.sandbox.faults.FaultSwitch;


import playmark.grader.sandbox.studenttests.TestOutcomeListener.PassedTest;
import playmark.grader.sandbox.studenttests.FaultResults.Verdict;
/** Switches on each planted fault in turn, and runs the tests that reach its line until one of them catches it. */
final class FaultTrial {
    /** What the tests of one fault may take in all, in loop turns and calls. The first always runs. */
    private static final long WORK_A_FAULT = 40_000_000;

    private static final long WORK_OF_A_LAUNCH = 100_000;

    /** A test that takes so many times its usual work, and a little more, is taken to hang. */
    private static final int HANG_FACTOR = 4;

    private static final int HANG_MARGIN = 1_000_000;

    /** Each has cost a worker. */
    private static final int MOST_STUCK = 3;

    private static final String STEP = "fault ";

    private final LoadedTests tests;
    private final List<PassedTest> passed;
    private final JobSteps steps;
    private final Set<List<PassedTest>> passWithoutFaults = new HashSet<>();
    private final Set<PassedTest> unsteady = new HashSet<>();
    private boolean brokeAClass;

    /** A test that runs few of the faults is the likeliest to be about them, and so is tried first. */
    FaultTrial(LoadedTests tests, List<PassedTest> passed, JobSteps steps) {
        this.tests = tests;
        this.steps = steps;
        this.passed = passed.stream()
                .sorted(Comparator.<PassedTest>comparingInt(test -> test.reached().cardinality())
                        .thenComparingLong(PassedTest::work))
                .toList();
    }

    FaultResults run(FaultPlan plan) {
        List<FaultResults.Tried> tried = new ArrayList<>();
        try {
            for (PlantedFault fault : plan.faults()) {
                tried.add(new FaultResults.Tried(fault, verdict(tried.size())));
            }
        } finally {
            FaultSwitch.set(FaultSwitch.OFF);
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

    private Verdict verdict(int fault) {
        List<String> stuck = steps.stuck().stream().filter(step -> step.startsWith(STEP)).toList();
        if (stuck.size() >= MOST_STUCK || stuck.stream().anyMatch(step -> step.startsWith(STEP + fault + " "))) {
            return Verdict.CRASHED;
        }
        boolean unused = tests.forgetStaticState();
        Verdict verdict = Verdict.NOT_RUN;
        List<PassedTest> sinceLoading = new ArrayList<>();
        long workLeft = WORK_A_FAULT;
        for (PassedTest test : passed) {
            if (workLeft <= 0 || !test.reached().get(fault) || unsteady.contains(test)) {
                continue;
            }
            workLeft -= WORK_OF_A_LAUNCH + test.work();
            sinceLoading.add(test);
            TestOutcomeListener outcome = rerun(test, fault, fault);
            if (!outcome.passed().isEmpty()) {
                verdict = verdict == Verdict.NOT_RUN ? Verdict.MISSED : verdict;
                continue;
            }
            boolean steady = passesWithoutFault(tests.forgetStaticState() ? sinceLoading : List.of(test), fault);
            sinceLoading.clear();
            if (!steady) {
                unsteady.add(test);
            } else if (outcome.hasAssertionFailed()) {
                return Verdict.CAUGHT;
            } else {
                verdict = Verdict.CRASHED;
            }
        }
        return verdict;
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
        long work = HANG_FACTOR * test.work() + HANG_MARGIN;
        FaultSwitch.set(switchedOn);
        TestOutcomeListener outcome = tests.rerun(
                test,
                new TestWorkBudget(
                        work,
                        work / TestWorkBudget.WORK_OF_A_MOCK_CALL,
                        Map.of(),
                        step -> steps.onStep().accept(STEP + fault + " " + step)));
        brokeAClass |= outcome.mayHaveBrokenAClass();
        return outcome;
    }
}
