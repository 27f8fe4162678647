package playmark.grader.feedback;

import java.util.List;
import java.util.Optional;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;

/** The one check that stands for many hidden scenarios where a student reads. */
public final class HiddenScenarioTotal {
    private static final String OF_RULE = "hidden/";

    private HiddenScenarioTotal() {}

    /** The total of those checks that are hidden, if any is. It belongs to no rule. */
    public static Optional<ScoredCheck> of(List<ScoredCheck> checks) {
        List<ScoredCheck> hidden = checks.stream().filter(ScoredCheck::hidden).toList();
        return hidden.isEmpty() ? Optional.empty() : Optional.of(sum("hidden", "", "Hidden scenarios", hidden, ""));
    }

    /** The total of one rule's hidden scenarios. */
    public static ScoredCheck ofRule(String rule, List<ScoredCheck> hidden, String message) {
        return sum(OF_RULE + rule, rule, "Hidden scenarios of " + rule, hidden, message);
    }

    /** Whether {@link #of} made a check. */
    public static boolean is(ScoredCheck check) {
        return check.hidden() && check.rule().isEmpty();
    }

    /** Whether a check is a total of either kind, and so may not be counted or worded as one scenario. */
    public static boolean isAny(ScoredCheck check) {
        return is(check) || (check.hidden() && check.id().equals(OF_RULE + check.rule()));
    }

    private static ScoredCheck sum(String id, String rule, String title, List<ScoredCheck> hidden, String message) {
        double score = PointsMath.sum(hidden, ScoredCheck::score);
        double most = PointsMath.sum(hidden, ScoredCheck::maxScore);
        ScoredCheck.Status status = score < most ? ScoredCheck.Status.FAILED : ScoredCheck.Status.PASSED;
        return new ScoredCheck(id, RubricPart.BEHAVIOUR, rule, title, true, status, score, most, message);
    }
}
