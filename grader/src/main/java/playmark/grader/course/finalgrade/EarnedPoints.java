package playmark.grader.course.finalgrade;

import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;

/**
 * What some sources earned, before the policy.
 *
 * @param testsScore what their tests are worth beside some behaviour checks, since behaviour scales that part
 * @param floor an earlier result of the same sources, below whose points a regrade may not take them
 */
public record EarnedPoints(
        RawResult result,
        ToDoubleFunction<List<ScoredCheck>> testsScore,
        @Nullable RawResult floor) {

    /** A result with no tests to scale, and no floor. */
    public static EarnedPoints of(RawResult result) {
        return new EarnedPoints(result, behaviour -> 0, null);
    }

    /** The points of this or another result of the same sources, with voided checks counted as passed. */
    public double withVoided(RawResult any, Set<String> voided) {
        double restored = PointsMath.sum(lostAmong(any, voided), check -> check.maxScore() - check.score());
        return Math.min(any.maxScore(), PointsMath.round(any.score() + restored + regainedOnTests(any, voided)));
    }

    /** The voided checks on which a graded result lost points. */
    public static List<ScoredCheck> lostAmong(RawResult any, Set<String> voided) {
        return any.checks().stream()
                .filter(check -> any.status() == RawResult.Status.GRADED
                        && voided.contains(check.id())
                        && check.score() < check.maxScore())
                .toList();
    }

    /** Whether voiding changes the share of the behaviour points by which the tests part is scaled. */
    public static boolean rescalesTests(RawResult any, Set<String> voided) {
        return lostAmong(any, voided).stream().anyMatch(check -> check.part() == RubricPart.BEHAVIOUR)
                && any.checksOf(RubricPart.TESTS).stream().anyMatch(check -> !voided.contains(check.id()));
    }

    double regainedOnTests(RawResult any, Set<String> voided) {
        if (!rescalesTests(any, voided)) {
            return 0;
        }
        List<ScoredCheck> behaviour = any.checksOf(RubricPart.BEHAVIOUR);
        List<ScoredCheck> passed = behaviour.stream()
                .map(check -> voided.contains(check.id()) ? check.passed() : check)
                .toList();
        return PointsMath.round(testsScore.applyAsDouble(passed) - testsScore.applyAsDouble(behaviour));
    }
}
