package playmark.grader.report;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.SUITE;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import playmark.grader.feedback.Feedback;
import playmark.grader.feedback.Finding;
import playmark.grader.feedback.NextMilestone;
import playmark.grader.page.ReportPage;
import playmark.grader.result.Award;
import playmark.grader.result.Check;
import playmark.grader.result.Part;
import playmark.grader.result.Result;
import playmark.grader.unittests.TestRun;
import playmark.grader.unittests.TestScore;

class TerminalReportTest {
    private static final TestRun.Result GOOD = new TestRun.Result("good()", TestRun.Outcome.COUNTED, "");
    private static final TestRun.Result BAD = new TestRun.Result("bad()", TestRun.Outcome.FAILED, "no");
    private static final TestRun RUN = new TestRun("", List.of(GOOD, BAD, GOOD, BAD), 9, 10, List.of());

    /** A game that fails one scenario of a later milestone. */
    private static Feedback unfinished(double behaviourShare) {
        var check = new Check("far", Part.BEHAVIOUR, "zumi.score", "Far", false, Check.Status.FAILED, 0, 2, "No.");
        var later = new Finding(
                check, null, true, 1, "score", List.of(), List.of(), List.of(), List.of(), List.of(), null, null);
        var result = new Result(
                "T",
                Result.Status.GRADED,
                "",
                List.of("Another game."),
                List.of(check, TestScore.check(RUN, 10, 0.8, behaviourShare)));
        var next = new NextMilestone("flight", "Flying", 2, 4, 1, 3, List.of("Board"));
        return new Feedback(result, "r", List.of(later), next, List.of(), Map.of(), RUN);
    }

    private static String text(Feedback feedback) {
        return TerminalReport.of(feedback, SUITE.assignment(), Reader.AT_HOME);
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
        List<Award> awards = List.of(new Award("Student A", 5.0, 12, "", "r", List.of()));

        assertThat(TerminalReport.of(unfinished(0.5), SUITE.assignment(), Reader.AT_HOME, awards))
                .contains("First milestone not met, 2 of 4", "(2 points) failed too, and those points are lost.")
                .doesNotContain("can wait", "Next milestone");
        assertThat(ReportPage.of(unfinished(0.5), SUITE.assignment(), "Student A", awards))
                .contains("First milestone not met: Flying", "those points are lost")
                .doesNotContain("Your next milestone", "more to pass");
    }
}
