package playmark.grader.feedback.report;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.SUITE;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import playmark.grader.base.condition.DisplayedCounter;
import playmark.grader.base.result.FinalGradeNotice;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.result.TestsGoal;
import playmark.grader.feedback.ExplainedFailure;
import playmark.grader.feedback.ExplainedResult;
import playmark.grader.feedback.NextMilestone;
import playmark.grader.feedback.html.ReportPage;
import playmark.grader.grading.judge.FailureSubject;
import playmark.grader.sandbox.studenttests.FaultResults;
import playmark.grader.sandbox.studenttests.StudentTestResults;
import playmark.grader.sandbox.studenttests.TestsPartScorer;

class TerminalReportTest {
    private static final StudentTestResults.Result GOOD =
            new StudentTestResults.Result("good()", StudentTestResults.Outcome.COUNTED, "");
    private static final StudentTestResults.Result BAD =
            new StudentTestResults.Result("bad()", StudentTestResults.Outcome.FAILED, "no");
    private static final StudentTestResults RUN =
            new StudentTestResults("", List.of(GOOD, BAD, GOOD, BAD), 9, 10, List.of(), FaultResults.NONE, false);

    /** A game that fails one scenario of a later milestone. */
    private static ExplainedResult unfinished(double behaviourShare) {
        var check = new ScoredCheck(
                "far", RubricPart.BEHAVIOUR, "zumi.score", "Far", false, ScoredCheck.Status.FAILED, 0, 2, "No.");
        var later = new ExplainedFailure(
                check,
                null,
                true,
                1,
                new FailureSubject.Counter(DisplayedCounter.SCORE),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                null,
                null);
        var result = new RawResult(
                "T",
                RawResult.Status.GRADED,
                "",
                List.of("Another game."),
                List.of(check, TestsPartScorer.check(RUN, 10, new TestsGoal(0, 0.8), behaviourShare)));
        var next = new NextMilestone("flight", "Flying", 2, 4, 1, 3, List.of("Board"), Set.of());
        return new ExplainedResult(result, "r", List.of(later), List.of(), next, List.of(), Map.of(), RUN);
    }

    private static String text(ExplainedResult feedback) {
        return TerminalReport.of(feedback, SUITE.assignment(), ReportAudience.AT_HOME);
    }

    @Test
    void failingTestsAreCountedWhetherTheirCheckIsFoldedOrPassed() {
        assertThat(text(unfinished(0.5))).contains("2 of your 4 tests fail.", "5 / 10   9 of 10 branches covered");
        assertThat(text(unfinished(1))).contains("2 of your 4 tests fail.", "bad() failed: no");
    }

    @Test
    void notesStandByTheScore() {
        assertThat(text(unfinished(0.5))).contains("Note: Another game.\n\n  behaviour");
    }

    @Test
    void theNextMilestoneComesWithItsFlag() {
        assertThat(text(unfinished(0.5))).contains("Next milestone, 2 of 4: Flying (--milestone flight).", "can wait");
    }

    @Test
    void inAFinalGradeNothingCanWait() {
        List<FinalGradeNotice> awards =
                List.of(new FinalGradeNotice("Student A", 5.0, 12, "", "r", List.of(), List.of(), List.of()));

        assertThat(TerminalReport.of(unfinished(0.5), SUITE.assignment(), ReportAudience.AT_HOME, awards))
                .contains("First milestone not met, 2 of 4", "(2 points) failed too, and those points are lost.")
                .doesNotContain("can wait", "Next milestone");
        assertThat(ReportPage.of(unfinished(0.5), SUITE.assignment(), "Student A", awards))
                .contains("First milestone not met: Flying", "those points are lost")
                .doesNotContain("Your next milestone", "more to pass");
    }
}
