package playmark.grader.course.finalgrade;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playmark.grader.grading.lateness.LatePenaltyRule;

/**
 * What the course's policy says of one student.
 *
 * @param voided the reason for each voided check, by its id
 * @param patch the penalty for a patched copy, if that is what was graded
 * @param daysLate 0 if the work was on time, or nobody knows
 * @param lmsTakesPenalty whether the work is late, and the LMS is to take the penalty
 */
public record StudentPolicyTerms(
        Map<String, String> voided,
        @Nullable Amount patch,
        LatePenaltyRule late,
        SlipDays slipDays,
        long daysLate,
        boolean lmsTakesPenalty,
        List<Amount> adjustments) {

    /** Some points, and the staff's reason for them. */
    public record Amount(double points, String reason) {}

    /** How many of some late days cost points. */
    public long charged(long days) {
        return days - slipDays.spentOn(days);
    }

    /** Whether the late rule provides for work that is so late, and leaves it any points. */
    public boolean allows(long days) {
        return charged(days) == 0 || (late.charges() && late.percentOff(charged(days)) < 100);
    }
}
