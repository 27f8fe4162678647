package playmark.grader.award;

import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import playmark.grader.result.Check;
import playmark.grader.result.Part;
import playmark.grader.result.Points;
import playmark.grader.result.Result;

/**
 * What some sources earned, before the policy.
 *
 * @param testsScore what their tests are worth beside some behaviour checks, since behaviour scales that part
 * @param floor an earlier result of the same sources, below whose points a regrade may not take them
 */
public record EarnedPoints(
        Result result,
        ToDoubleFunction<List<Check>> testsScore,
        @Nullable Result floor) {

    /** A result with no tests to scale, and no floor. */
    public static EarnedPoints of(Result result) {
        return new EarnedPoints(result, behaviour -> 0, null);
    }

    /** The points of this or another result of the same sources, with voided checks counted as passed. */
    public double withVoided(Result any, Set<String> voided) {
        double restored = Points.sum(lostAmong(any, voided), check -> check.maxScore() - check.score());
        return Math.min(any.maxScore(), Points.round(any.score() + restored + regainedOnTests(any, voided)));
    }

    /** The voided checks on which a graded result lost points. */
    public static List<Check> lostAmong(Result any, Set<String> voided) {
        return any.checks().stream()
                .filter(check -> any.status() == Result.Status.GRADED
                        && voided.contains(check.id())
                        && check.score() < check.maxScore())
                .toList();
    }

    /** Whether voiding changes the share of the behaviour points by which the tests part is scaled. */
    public static boolean rescalesTests(Result any, Set<String> voided) {
        return lostAmong(any, voided).stream().anyMatch(check -> check.part() == Part.BEHAVIOUR)
                && any.checksOf(Part.TESTS).stream().anyMatch(check -> !voided.contains(check.id()));
    }

    double regainedOnTests(Result any, Set<String> voided) {
        if (!rescalesTests(any, voided)) {
            return 0;
        }
        List<Check> behaviour = any.checksOf(Part.BEHAVIOUR);
        List<Check> passed = behaviour.stream()
                .map(check -> voided.contains(check.id()) ? check.passed() : check)
                .toList();
        return Points.round(testsScore.applyAsDouble(passed) - testsScore.applyAsDouble(behaviour));
    }
}
