package playmark.grader.sandbox.studenttests;

import static playmark.grader.base.text.Phrases.percent;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.text.Phrases;
import playmark.grader.sandbox.studenttests.StudentTestResults.Outcome;

/** Turns a run of the student's tests into the rubric's {@code tests} check. */
public final class TestsPartScorer {
    /** The rule of the handout that words this part. */
    public static final String RULE = "tests.coverage";

    private static final int MOST_TESTS = 10;
    private static final int MOST_FILES = 5;
    private static final int MOST_LINES = 8;
    /** A share that is a sum of weights may fall this far short of a whole by rounding alone. */
    private static final double ROUNDING = 1e-9;

    private TestsPartScorer() {}

    /**
     * Scores {@code points * min(1, coverage / threshold) * behaviourShare}.
     *
     * @param threshold the branch coverage that earns everything: above 0, and at most 1
     * @param behaviourShare the share of the behaviour points that the submission earned, from 0 to 1
     */
    public static ScoredCheck check(StudentTestResults run, double points, double threshold, double behaviourShare) {
        if (!(threshold > 0 && threshold <= 1)) {
            throw new IllegalArgumentException("a coverage threshold is above 0 and at most 1, not " + threshold);
        }
        if (!(behaviourShare >= 0 && behaviourShare <= 1 + ROUNDING)) {
            throw new IllegalArgumentException("a share of the behaviour points is 0 to 1, not " + behaviourShare);
        }
        if (!run.ran()) {
            return line(ScoredCheck.Status.FAILED, 0, points, run.whyNotRun());
        }
        double reached = capped(run.coverage() / threshold);
        double share = capped(behaviourShare);
        double score = points * reached * share;
        List<String> message = new ArrayList<>();
        message.add(summary(run, threshold));
        message.add(PointsMath.text(points) + " points x min(1, " + percent(run.coverage()) + " / " + percent(threshold)
                + ") x " + percent(share) + " of the behaviour points = " + PointsMath.text(score) + ".");
        message.addAll(uncounted(run));
        if (reached < 1) {
            message.addAll(leastCovered(run));
        }
        ScoredCheck.Status status = reached * share == 1 ? ScoredCheck.Status.PASSED : ScoredCheck.Status.FAILED;
        return line(status, score, points, String.join("\n", message));
    }

    /** Whether the tests themselves lose nothing, though lost behaviour points may still scale their score. */
    public static boolean coversEnough(StudentTestResults run, double threshold) {
        return run.ran() && capped(run.coverage() / threshold) == 1;
    }

    /** The check of a grade in which the tests were left out. */
    public static ScoredCheck skipped(double points, String why) {
        return line(ScoredCheck.Status.SKIPPED, 0, points, why);
    }

    private static ScoredCheck line(ScoredCheck.Status status, double score, double points, String message) {
        String title = "Your own tests cover your code's branches";
        return new ScoredCheck("tests/coverage", RubricPart.TESTS, RULE, title, false, status, score, points, message);
    }

    private static double capped(double share) {
        return share >= 1 - ROUNDING ? 1 : share;
    }

    private static String summary(StudentTestResults run, double threshold) {
        String counted = run.tests().isEmpty()
                ? "No tests were found: mark each with JUnit Jupiter's @Test, and make none private or static."
                : run.count(Outcome.COUNTED) + " of " + run.tests().size() + " tests counted.";
        if (run.totalBranches() == 0) {
            return counted + " Your code has no branches yet, so there is no coverage to earn.";
        }
        long needed = (long) Math.ceil(threshold * run.totalBranches() * (1 - ROUNDING));
        return counted + " Branches covered: " + run.coveredBranches() + " of " + run.totalBranches() + " ("
                + percent(run.coverage()) + "); full points need " + needed + " (" + percent(threshold) + ").";
    }

    private static List<String> uncounted(StudentTestResults run) {
        List<String> tests = run.tests().stream()
                .filter(test -> test.outcome() != Outcome.COUNTED)
                .sorted(Comparator.comparing(StudentTestResults.Result::outcome))
                .map(test -> test.name() + verb(test.outcome()) + test.message())
                .toList();
        return section("These tests added no coverage:", tests, MOST_TESTS);
    }

    private static String verb(Outcome outcome) {
        return switch (outcome) {
            case FAILED -> " failed: ";
            case SKIPPED -> " was skipped: ";
            case COUNTED, NO_ASSERTION -> " passed, but ";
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
