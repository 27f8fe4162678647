package playmark.grader.sandbox.studenttests;

import static playmark.grader.base.text.Phrases.percent;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.result.TestsGoal;
import playmark.grader.base.text.Phrases;
import playmark.grader.sandbox.faults.PlantedFault;
import playmark.grader.sandbox.studenttests.FaultResults.Verdict;
import playmark.grader.sandbox.studenttests.StudentTestResults.Outcome;

/** Turns a run of the student's tests into the rubric's {@code tests} check. */
public final class TestsPartScorer {
    /** The rule of the handout that words this part. */
    public static final String RULE = "tests.coverage";

    private static final int MOST_TESTS = 10;
    private static final int MOST_FAULTS = 5;
    private static final int MOST_FILES = 5;
    private static final int MOST_LINES = 8;
    /** A share that is a sum of weights may fall this far short of a whole by rounding alone. */
    private static final double ROUNDING = 1e-9;

    private TestsPartScorer() {}

    /**
     * Scores {@code points * min(1, reached / goal) * behaviourShare}, where what is reached is the share of the
     * faults caught, or of the branches covered.
     *
     * @param behaviourShare the share of the behaviour points that the submission earned, from 0 to 1
     */
    public static ScoredCheck check(StudentTestResults run, double points, TestsGoal goal, double behaviourShare) {
        if (!(behaviourShare >= 0 && behaviourShare <= 1 + ROUNDING)) {
            throw new IllegalArgumentException("a share of the behaviour points is 0 to 1, not " + behaviourShare);
        }
        if (!run.ran()) {
            return line(goal, ScoredCheck.Status.FAILED, 0, points, run.whyNotRun());
        }
        double reached = capped(achieved(run, goal) / goal.share());
        double share = capped(behaviourShare);
        double score = points * reached * share;
        List<String> message = new ArrayList<>();
        message.add(summary(run, goal));
        message.add(PointsMath.text(points) + " points x min(1, " + percent(achieved(run, goal)) + " / "
                + percent(goal.share()) + ") x " + percent(share) + " of the " + (goal.plantsFaults() ? "visible " : "")
                + "behaviour points = " + PointsMath.text(score) + ".");
        message.addAll(uncounted(run));
        if (reached < 1) {
            message.addAll(uncaught(run.faults()));
            message.addAll(leastCovered(run));
        }
        ScoredCheck.Status status = reached * share == 1 ? ScoredCheck.Status.PASSED : ScoredCheck.Status.FAILED;
        return line(goal, status, score, points, String.join("\n", message));
    }

    /** Whether the tests themselves lose nothing, though lost behaviour points may still scale their score. */
    public static boolean meets(StudentTestResults run, TestsGoal goal) {
        return run.ran() && capped(achieved(run, goal) / goal.share()) == 1;
    }

    /** Such as {@code 25 of 32 faults caught}. */
    public static String tally(StudentTestResults run) {
        FaultResults faults = run.faults();
        if (faults.outOf() > 0) {
            return faults.count(Verdict.CAUGHT) + " of " + faults.outOf() + " faults caught";
        }
        return run.totalBranches() == 0
                ? "nothing to test yet"
                : run.coveredBranches() + " of " + run.totalBranches() + " branches covered";
    }

    /** Where there is nothing to catch or to cover, nothing is achieved. */
    private static double achieved(StudentTestResults run, TestsGoal goal) {
        return goal.plantsFaults()
                ? (double) run.faults().count(Verdict.CAUGHT)
                        / Math.max(1, run.faults().outOf())
                : (double) run.coveredBranches() / Math.max(1, run.totalBranches());
    }

    /** The check of a grade in which the tests were left out. */
    public static ScoredCheck skipped(TestsGoal goal, double points, String why) {
        return line(goal, ScoredCheck.Status.SKIPPED, 0, points, why);
    }

    private static ScoredCheck line(
            TestsGoal goal, ScoredCheck.Status status, double score, double points, String message) {
        String title = goal.plantsFaults()
                ? "Your own tests catch faults planted in your code"
                : "Your own tests cover your code's branches";
        return new ScoredCheck("tests/coverage", RubricPart.TESTS, RULE, title, false, status, score, points, message);
    }

    private static double capped(double share) {
        return share >= 1 - ROUNDING ? 1 : share;
    }

    private static String summary(StudentTestResults run, TestsGoal goal) {
        String counted = run.tests().isEmpty()
                ? "No tests were found: mark each with JUnit Jupiter's @Test, and make none private or static."
                : run.count(Outcome.COUNTED) + " of " + run.tests().size() + " tests counted.";
        FaultResults faults = run.faults();
        int all = goal.plantsFaults() ? faults.outOf() : run.totalBranches();
        if (all == 0) {
            return counted
                    + (goal.plantsFaults()
                            ? " No fault could be planted yet: that takes code that a scenario runs without a crash."
                            : " Your code has no branches yet, so there is no coverage to earn.");
        }
        long needed = (long) Math.ceil(goal.share() * all * (1 - ROUNDING));
        int crashed = faults.count(Verdict.CRASHED);
        return counted
                + (goal.plantsFaults()
                        ? " Faults caught: " + faults.count(Verdict.CAUGHT)
                        : " Branches covered: " + run.coveredBranches())
                + " of " + all + " (" + percent(achieved(run, goal)) + "); full points need " + needed + " ("
                + percent(goal.share()) + ")."
                + (crashed == 0 ? "" : " Set aside, for only crashing or hanging a test: " + crashed + ".");
    }

    /** Those that a test ran come first, since an assertion is all that they lack. */
    private static List<String> uncaught(FaultResults faults) {
        List<String> lines = faults.faults().stream()
                .filter(tried -> tried.verdict() != Verdict.CAUGHT && tried.verdict() != Verdict.CRASHED)
                .sorted(Comparator.comparing(FaultResults.Tried::verdict))
                .map(TestsPartScorer::describe)
                .toList();
        return section("Faults that your tests did not catch:", lines, MOST_FAULTS);
    }

    private static String describe(FaultResults.Tried tried) {
        PlantedFault fault = tried.fault();
        return fault.change()
                + (tried.verdict() == Verdict.CAUGHT_BROADLY
                        ? " here, the only tests to fail are ones that fail for most faults; write one about this"
                        : " here, all your tests still pass")
                + (tried.verdict() == Verdict.NOT_RUN ? ", for none runs this line" : "")
                + " (" + fault.file() + ":" + fault.at().line() + ")\n      " + fault.code();
    }

    private static List<String> uncounted(StudentTestResults run) {
        List<String> tests = run.tests().stream()
                .filter(test -> test.outcome() != Outcome.COUNTED)
                .sorted(Comparator.comparing(StudentTestResults.Result::outcome))
                .map(test -> test.name() + verb(test.outcome()) + test.message())
                .toList();
        return section("These tests did not count:", tests, MOST_TESTS);
    }

    private static String verb(Outcome outcome) {
        return switch (outcome) {
            case FAILED -> " failed: ";
            case SKIPPED -> " was skipped: ";
            case COUNTED, NO_ASSERTION, UNSTEADY -> " passed, but ";
        };
    }

    private static List<String> leastCovered(StudentTestResults run) {
        List<String> files = run.files().stream()
                .filter(file -> file.missedBranches() > 0)
                .sorted(Comparator.comparingInt(StudentTestResults.File::missedBranches)
                        .reversed())
                .map(file -> file.path() + ": " + file.coveredBranches() + " of " + file.totalBranches() + " covered"
                        + missedLines(file))
                .toList();
        return section("The files with the most branches left to cover:", files, MOST_FILES);
    }

    private static String missedLines(StudentTestResults.File file) {
        List<Integer> lines = file.lines().stream()
                .filter(line -> line.missedBranches() > 0)
                .map(StudentTestResults.Line::number)
                .toList();
        return lines.isEmpty()
                ? ""
                : "; see " + Phrases.plural(lines.size(), "line") + " " + Phrases.list(lines, MOST_LINES);
    }

    private static List<String> section(String heading, List<String> items, int most) {
        List<String> lines = new ArrayList<>();
        if (!items.isEmpty()) {
            lines.add(heading);
        }
        Phrases.firstLines(items, most).forEach(item -> lines.add("  " + item));
        return lines;
    }
}
