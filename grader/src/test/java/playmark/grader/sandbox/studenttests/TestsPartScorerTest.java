package playmark.grader.sandbox.studenttests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.base.profile.CodeLine;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.result.TestsGoal;
import playmark.grader.sandbox.faults.PlantedFault;
import playmark.grader.sandbox.studenttests.StudentTestResults.Outcome;

class TestsPartScorerTest {
    private static final TestsGoal COVERAGE = new TestsGoal(0, 0.8);
    private static final StudentTestResults.Result GOOD =
            new StudentTestResults.Result("A > good()", Outcome.COUNTED, "");

    @ParameterizedTest
    @CsvSource({
        "8, 10, 1, 10, PASSED",
        "10, 10, 1, 10, PASSED",
        "8, 10, 0.9999999999999999, 10, PASSED",
        "4, 10, 1, 5, FAILED",
        "10, 10, 0.5, 5, FAILED",
        "4, 10, 0.5, 2.5, FAILED",
        "0, 0, 1, 0, FAILED"
    })
    void theScoreIsCappedCoverageTimesBehaviour(
            int covered, int total, double share, double score, ScoredCheck.Status status) {
        ScoredCheck check = TestsPartScorer.check(
                new StudentTestResults("", List.of(GOOD), covered, total, List.of(), FaultResults.NONE, false),
                10,
                COVERAGE,
                share);

        assertThat(check.score()).isEqualTo(score);
        assertThat(check.status()).isEqualTo(status);
    }

    @Test
    void theMessageShowsTheArithmeticAndWhatToMend() {
        List<StudentTestResults.Result> tests = List.of(
                GOOD,
                new StudentTestResults.Result("A > idle()", Outcome.NO_ASSERTION, "no assertion or verify ran"),
                new StudentTestResults.Result("A > off()", Outcome.SKIPPED, "it is @Disabled"),
                new StudentTestResults.Result("A > wrong()", Outcome.FAILED, "expected: <1> but was: <2> (A.java:9)"));
        List<StudentTestResults.File> files = List.of(
                new StudentTestResults.File("Done.java", 2, 2, List.of()),
                new StudentTestResults.File("Half.java", 1, 2, List.of(new StudentTestResults.Line(4, 3, 1, 1, 1))),
                new StudentTestResults.File(
                        "Most.java",
                        1,
                        6,
                        List.of(
                                new StudentTestResults.Line(7, 3, 1, 1, 1),
                                new StudentTestResults.Line(9, 0, 8, 0, 4))));

        assertThat(TestsPartScorer.check(
                                new StudentTestResults("", tests, 4, 10, files, FaultResults.NONE, false),
                                10,
                                COVERAGE,
                                0.5)
                        .message())
                .isEqualTo("""
                1 of 4 tests counted. Branches covered: 4 of 10 (40%); full points need 8 (80%).
                10 points x min(1, 40% / 80%) x 50% of the behaviour points = 2.5.
                These tests did not count:
                  A > wrong() failed: expected: <1> but was: <2> (A.java:9)
                  A > idle() passed, but no assertion or verify ran
                  A > off() was skipped: it is @Disabled
                The files with the most branches left to cover:
                  Most.java: 1 of 6 covered; see lines 7 and 9
                  Half.java: 1 of 2 covered; see line 4""");
    }

    @Test
    void aLongListOfFailuresIsCut() {
        var tests = Collections.nCopies(25, new StudentTestResults.Result("A > t()", Outcome.FAILED, "no"));

        assertThat(TestsPartScorer.check(
                                new StudentTestResults("", tests, 0, 2, List.of(), FaultResults.NONE, false),
                                10,
                                COVERAGE,
                                1)
                        .message())
                .endsWith("  and 15 more");
    }

    @Test
    void testsThatWereNotRunFailWithTheReason() {
        ScoredCheck check = TestsPartScorer.check(StudentTestResults.notRun("They do not compile."), 10, COVERAGE, 1);

        assertThat(check)
                .extracting(
                        ScoredCheck::id,
                        ScoredCheck::part,
                        ScoredCheck::rule,
                        ScoredCheck::status,
                        ScoredCheck::score,
                        ScoredCheck::message)
                .containsExactly(
                        "tests/coverage",
                        RubricPart.TESTS,
                        "tests.coverage",
                        ScoredCheck.Status.FAILED,
                        0.0,
                        "They do not compile.");
    }

    @Test
    void aSkippedCheckKeepsItsMaximum() {
        assertThat(TestsPartScorer.skipped(COVERAGE, 10, "left out"))
                .extracting(ScoredCheck::status, ScoredCheck::score, ScoredCheck::maxScore)
                .containsExactly(ScoredCheck.Status.SKIPPED, 0.0, 10.0);
    }

    @ParameterizedTest
    @CsvSource({"80, 1", "0, 1", "0.8, NaN", "0.8, 50"})
    void sharesOutsideTheirRangeAreRefused(double threshold, double share) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TestsPartScorer.check(
                        StudentTestResults.notRun("none"), 10, new TestsGoal(0, threshold), share));
    }

    private static StudentTestResults withFaults(int fewest, FaultResults.Verdict... verdicts) {
        var fault =
                new PlantedFault(new CodeLine("Gate", "a", "()V", 7), "Gate.java", "With < for <=", "if (a <= b) {");
        List<FaultResults.Tried> tried = Stream.of(verdicts)
                .map(verdict -> new FaultResults.Tried(fault, verdict))
                .toList();
        return new StudentTestResults("", List.of(GOOD), 9, 9, List.of(), new FaultResults(tried, fewest), false);
    }

    @Test
    void faultsAreScoredWithoutThoseThatOnlyCrashAndTheMissedOnesAreShown() {
        StudentTestResults run = withFaults(
                2,
                FaultResults.Verdict.CAUGHT,
                FaultResults.Verdict.NOT_RUN,
                FaultResults.Verdict.CRASHED,
                FaultResults.Verdict.MISSED,
                FaultResults.Verdict.CAUGHT);

        assertThat(TestsPartScorer.check(run, 10, new TestsGoal(5, 0.8), 0.5).message())
                .isEqualTo("""
                1 of 1 tests counted. Faults caught: 2 of 4 (50%); full points need 4 (80%). \
                Set aside, for only crashing or hanging a test: 1.
                10 points x min(1, 50% / 80%) x 50% of the visible behaviour points = 3.13.
                Faults that your tests did not catch:
                  With < for <= here, all your tests still pass (Gate.java:7)
                      if (a <= b) {
                  With < for <= here, all your tests still pass, for none runs this line (Gate.java:7)
                      if (a <= b) {""");
    }

    @Test
    void fewFaultsAreNoShortCutAndCoverageIsNoSubstitute() {
        var goal = new TestsGoal(8, 1);

        assertThat(TestsPartScorer.check(withFaults(4, FaultResults.Verdict.CAUGHT), 10, goal, 1)
                        .score())
                .isEqualTo(2.5);
        assertThat(TestsPartScorer.check(withFaults(0), 10, goal, 1).score()).isZero();
    }
}
