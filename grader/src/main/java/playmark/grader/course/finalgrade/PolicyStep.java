package playmark.grader.course.finalgrade;

import playmark.grader.base.result.PointsMath;
import playmark.grader.base.text.Phrases;

/**
 * One thing that the policy did to a grade. It is the same whatever was earned, so that two runs can be compared.
 *
 * @param subject the id of a voided check, a marked item's title, a number of days, or empty
 * @param amount the points or, for lateness, the percentage that it adds; 0 where that depends on what was earned
 * @param reason the staff's, on one line, or empty
 */
public record PolicyStep(Kind kind, String subject, double amount, String reason) {

    /** In the order in which they apply. */
    public enum Kind {
        VOIDED,
        FLOOR,
        MARK,
        PATCH,
        SLIP,
        LATE,
        ADJUSTMENT
    }

    public PolicyStep {
        // Adding 0 turns -0 into 0.
        amount = PointsMath.round(amount) + 0.0;
        reason = reason.replaceAll("[\\s\\h]+", " ").strip();
    }

    /** Words that can follow "now" or "no longer". Staff's alone, if they name a hidden check. */
    public String words() {
        String because = reason.isEmpty() ? "" : " (" + reason + ")";
        return switch (kind) {
            case VOIDED -> subject + " voided" + because;
            case FLOOR -> "raised to the points earned earlier";
            case MARK -> subject + " by hand " + signed(amount);
            case SLIP -> Phrases.count(Long.parseLong(subject), "slip day") + " used";
            case PATCH -> "patch penalty" + because + " " + signed(amount);
            case LATE -> Phrases.count(Long.parseLong(subject), "day") + " late " + signed(amount) + "%";
            case ADJUSTMENT -> "adjustment" + because + " " + signed(amount);
        };
    }

    static String signed(double points) {
        return (PointsMath.round(points) > 0 ? "+" : "") + PointsMath.text(points);
    }
}
