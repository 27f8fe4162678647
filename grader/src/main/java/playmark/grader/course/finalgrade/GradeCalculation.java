package playmark.grader.course.finalgrade;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A grade worked out.
 *
 * @param earned the checks' sum, or null if there is no result
 * @param score null if there is no grade
 * @param steps the arithmetic, in words that the student may read
 * @param rules for staff only: the parts of the policy that applied
 */
public record GradeCalculation(
        @Nullable Double earned, @Nullable Double score, List<String> steps, List<PolicyStep> rules) {

    /** No grade, and the reason in its place. */
    public static GradeCalculation none(@Nullable Double earned, String why) {
        return new GradeCalculation(earned, null, List.of(why), List.of());
    }

    /** Whether the policy did more than add the marks that everybody has. */
    public boolean isAltered() {
        return rules.stream().anyMatch(rule -> rule.kind() != PolicyStep.Kind.MARK);
    }
}
