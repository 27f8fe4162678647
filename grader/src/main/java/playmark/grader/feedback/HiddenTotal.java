package playmark.grader.feedback;

import java.util.List;
import java.util.Optional;
import playmark.grader.result.Check;
import playmark.grader.result.Part;
import playmark.grader.result.Points;

/** The one check that stands for many hidden scenarios where a student reads. */
public final class HiddenTotal {
    private HiddenTotal() {}

    /** The total of those checks that are hidden, if any is. It belongs to no rule. */
    public static Optional<Check> of(List<Check> checks) {
        List<Check> hidden = checks.stream().filter(Check::hidden).toList();
        return hidden.isEmpty() ? Optional.empty() : Optional.of(sum("hidden", "", "Hidden scenarios", hidden, ""));
    }

    /** The total of one rule's hidden scenarios. */
    public static Check ofRule(String rule, List<Check> hidden, String message) {
        return sum("hidden/" + rule, rule, "Hidden scenarios of " + rule, hidden, message);
    }

    /** Whether {@link #of} made a check. */
    public static boolean is(Check check) {
        return check.hidden() && check.rule().isEmpty();
    }

    private static Check sum(String id, String rule, String title, List<Check> hidden, String message) {
        double score = Points.sum(hidden, Check::score);
        double most = Points.sum(hidden, Check::maxScore);
        Check.Status status = score < most ? Check.Status.FAILED : Check.Status.PASSED;
        return new Check(id, Part.BEHAVIOUR, rule, title, true, status, score, most, message);
    }
}
