package playmark.grader.award;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.award.Terms.Amount;
import playmark.grader.lateness.LatePolicy;
import playmark.grader.result.Check;
import playmark.grader.result.Part;
import playmark.grader.result.Result;

class ArithmeticTest {
    private static final LatePolicy TEN_A_DAY = new LatePolicy(Duration.ZERO, 10);
    private static final Terms EVERYTHING = new Terms(
            Map.of("a/open", "unclear"),
            new Amount(5, "a semicolon"),
            TEN_A_DAY,
            2,
            false,
            List.of(new Amount(3, "appeal"), new Amount(-1, "style")));

    /** Of 60 and 40 points. */
    private static Result result(Result.Status status, double open, double hidden) {
        return new Result(
                "P",
                status,
                "",
                List.of(),
                List.of(check("a/open", false, open, 60), check("a/secret", true, hidden, 40)));
    }

    private static Check check(String id, boolean hidden, double score, double max) {
        Check.Status status = score == max ? Check.Status.PASSED : Check.Status.FAILED;
        return new Check(id, Part.BEHAVIOUR, "a", id, hidden, status, score, max, "");
    }

    private static Terms voiding(String id) {
        return new Terms(Map.of(id, "unclear"), null, LatePolicy.NONE, 0, false, List.of());
    }

    private static EarnedPoints above(double floor, Result result) {
        return new EarnedPoints(result, behaviour -> 0, result(Result.Status.GRADED, 60, floor - 60));
    }

    @Test
    void everyStepIsTakenInOrderAndShown() {
        Working working = Arithmetic.of(above(85, result(Result.Status.GRADED, 45, 20)), EVERYTHING);
        assertThat(working.steps())
                .containsExactly(
                        "the patched copy earned 65",
                        "a/open voided (unclear) +15 = 80",
                        "raised to the points earned earlier = 85",
                        "patch penalty (a semicolon) -5 = 80",
                        "2 days late -20% = 64",
                        "adjustment (appeal) +3 = 67",
                        "adjustment (style) -1 = 66");
        assertThat(working.earned()).isEqualTo(65);
        assertThat(working.score()).isEqualTo(66);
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
        var terms = new Terms(Map.of(), new Amount(penalty, "p"), TEN_A_DAY, days, false, adjustments);
        assertThat(Arithmetic.of(above(floor, result(Result.Status.GRADED, earned, 0)), terms)
                        .score())
                .isEqualTo(grade);
    }

    @Test
    void noPolicyGivesAGraderErrorAScore() {
        Working working = Arithmetic.of(above(90, result(Result.Status.GRADER_ERROR, 0, 0)), EVERYTHING);
        assertThat(working.score()).isNull();
        assertThat(working.earned()).isNull();
    }

    @Test
    void aVoidedCheckGoesOnlyToThoseWhoWereGradedAndLostIt() {
        Terms terms = voiding("a/open");
        assertThat(Arithmetic.of(EarnedPoints.of(result(Result.Status.GRADED, 60, 0)), terms)
                        .steps())
                .containsExactly("earned 60");
        assertThat(Arithmetic.of(EarnedPoints.of(result(Result.Status.UNGRADABLE, 0, 0)), terms)
                        .score())
                .isZero();
        assertThat(Arithmetic.ofNothing(100, terms).score()).isZero();
    }

    @Test
    void theStepsGiveNeitherTheNameNorTheReasonOfAHiddenCheck() {
        assertThat(Arithmetic.of(EarnedPoints.of(result(Result.Status.GRADED, 60, 0)), voiding("a/secret"))
                        .steps())
                .containsExactly("earned 60", "a hidden check voided +40 = 100");
    }

    @Test
    void somebodyWhoHandedInNothingGetsOnlyTheirAdjustments() {
        assertThat(Arithmetic.ofNothing(100, EVERYTHING).score()).isEqualTo(2);
    }
}
