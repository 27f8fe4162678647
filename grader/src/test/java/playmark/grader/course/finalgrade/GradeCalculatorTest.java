package playmark.grader.course.finalgrade;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.course.finalgrade.StudentPolicyTerms.Amount;
import playmark.grader.grading.lateness.LatePenaltyRule;

class GradeCalculatorTest {
    private static final LatePenaltyRule TEN_A_DAY = new LatePenaltyRule(Duration.ZERO, 10);
    private static final StudentPolicyTerms EVERYTHING = new StudentPolicyTerms(
            Map.of("a/open", "unclear"),
            new Amount(5, "a semicolon"),
            TEN_A_DAY,
            SlipDays.NONE,
            2,
            false,
            List.of(new Amount(3, "appeal"), new Amount(-1, "style")));

    /** Of 60 and 40 points. */
    private static RawResult result(RawResult.Status status, double open, double hidden) {
        return new RawResult(
                "P",
                status,
                "",
                List.of(),
                List.of(check("a/open", false, open, 60), check("a/secret", true, hidden, 40)));
    }

    private static ScoredCheck check(String id, boolean hidden, double score, double max) {
        ScoredCheck.Status status = score == max ? ScoredCheck.Status.PASSED : ScoredCheck.Status.FAILED;
        return new ScoredCheck(id, RubricPart.BEHAVIOUR, "a", id, hidden, status, score, max, "");
    }

    private static StudentPolicyTerms voiding(String id) {
        return new StudentPolicyTerms(
                Map.of(id, "unclear"), null, LatePenaltyRule.NONE, SlipDays.NONE, 0, false, List.of());
    }

    private static EarnedPoints above(double floor, RawResult result) {
        return new EarnedPoints(result, behaviour -> 0, result(RawResult.Status.GRADED, 60, floor - 60));
    }

    @Test
    void everyStepIsTakenInOrderAndShown() {
        GradeCalculation calculation =
                GradeCalculator.of(above(85, result(RawResult.Status.GRADED, 45, 20)), List.of(), EVERYTHING);
        assertThat(calculation.steps())
                .containsExactly(
                        "the patched copy earned 65",
                        "a/open voided (unclear) +15 = 80",
                        "raised to the points earned earlier = 85",
                        "patch penalty (a semicolon) -5 = 80",
                        "2 days late -20% = 64",
                        "adjustment (appeal) +3 = 67",
                        "adjustment (style) -1 = 66");
        assertThat(calculation.earned()).isEqualTo(65);
        assertThat(calculation.score()).isEqualTo(66);
    }

    @ParameterizedTest
    @CsvSource({
        // earned, patch penalty, days late, two adjustments, floor, grade
        "3,    5, 0,  2,    0,   0,  2",
        "50,   0, 11, 1,    0,   0,  1",
        "50,   0, 0,  70,   0,   0,  100",
        "50,   0, 0,  70,   -30, 0,  90",
        "50,   0, 0,  -70,  0,   0,  0",
        "50,   0, 0,  -70,  30,  0,  10",
        "0.05, 0, 1,  0,    0,   0,  0.05",
        "0.1,  0, 0,  0.2,  0,   0,  0.3",
        "50,   0, 1,  0,    0,   44, 45",
        "50,   0, 1,  0,    0,   60, 54"
    })
    void theBoundsAndTheRoundingHold(
            double earned, double penalty, long days, double first, double second, double floor, double grade) {
        List<Amount> adjustments = List.of(new Amount(first, "a"), new Amount(second, "b"));
        var terms = new StudentPolicyTerms(
                Map.of(), new Amount(penalty, "p"), TEN_A_DAY, SlipDays.NONE, days, false, adjustments);
        assertThat(GradeCalculator.of(above(floor, result(RawResult.Status.GRADED, earned, 0)), List.of(), terms)
                        .score())
                .isEqualTo(grade);
    }

    @Test
    void noPolicyGivesAGraderErrorAScore() {
        GradeCalculation calculation =
                GradeCalculator.of(above(90, result(RawResult.Status.GRADER_ERROR, 0, 0)), List.of(), EVERYTHING);
        assertThat(calculation.score()).isNull();
        assertThat(calculation.earned()).isNull();
    }

    @Test
    void aVoidedCheckGoesOnlyToThoseWhoWereGradedAndLostIt() {
        StudentPolicyTerms terms = voiding("a/open");
        assertThat(GradeCalculator.of(EarnedPoints.of(result(RawResult.Status.GRADED, 60, 0)), List.of(), terms)
                        .steps())
                .containsExactly("earned 60");
        assertThat(GradeCalculator.of(EarnedPoints.of(result(RawResult.Status.UNGRADABLE, 0, 0)), List.of(), terms)
                        .score())
                .isZero();
        assertThat(GradeCalculator.ofNothing(100, terms).score()).isZero();
    }

    @Test
    void theStepsGiveNeitherTheNameNorTheReasonOfAHiddenCheck() {
        assertThat(GradeCalculator.of(
                                EarnedPoints.of(result(RawResult.Status.GRADED, 60, 0)), List.of(), voiding("a/secret"))
                        .steps())
                .containsExactly("earned 60", "a hidden check voided +40 = 100");
    }

    @Test
    void somebodyWhoHandedInNothingGetsOnlyTheirAdjustments() {
        assertThat(GradeCalculator.ofNothing(100, EVERYTHING).score()).isEqualTo(2);
    }
}
