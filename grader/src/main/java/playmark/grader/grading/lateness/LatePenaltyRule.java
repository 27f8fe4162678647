package playmark.grader.grading.lateness;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import playmark.grader.base.result.PointsMath;

/**
 * A penalty for each started day.
 *
 * @param grace how late a submission may be for nothing; once that is exceeded, days count from the deadline itself
 * @param percentPerDay of the score that was earned, from 0 to 100
 */
public record LatePenaltyRule(Duration grace, double percentPerDay) {
    /** No grace and no penalty. */
    public static final LatePenaltyRule NONE = new LatePenaltyRule(Duration.ZERO, 0);

    private static final BigDecimal ALL = BigDecimal.valueOf(100);

    public LatePenaltyRule {
        if (grace.isNegative()) {
            throw new IllegalArgumentException("the grace period cannot be negative");
        }
        if (!(percentPerDay >= 0 && percentPerDay <= 100)) {
            throw new IllegalArgumentException("the penalty per day must be from 0 to 100 percent");
        }
    }

    /** The started calendar days since the deadline, in its zone, or 0 within the grace period. */
    public long daysLate(ZonedDateTime deadline, Instant submitted) {
        Duration late = Duration.between(deadline.toInstant(), submitted);
        if (late.compareTo(grace) <= 0) {
            return 0;
        }
        long days = Math.max(1, late.toDays());
        while (submitted.isAfter(daysAfter(deadline, days))) {
            days++;
        }
        return days;
    }

    /** The same time of day, so many days on. Of a time that the clocks repeat, the second counts. */
    public static Instant daysAfter(ZonedDateTime deadline, long days) {
        return deadline.plusDays(days).withLaterOffsetAtOverlap().toInstant();
    }

    /** Whether lateness can cost anything. */
    public boolean charges() {
        return percentPerDay > 0;
    }

    /** The percentage that so many days cost, which is 100 at most. */
    public double percentOff(long days) {
        return exactlyOff(days).doubleValue();
    }

    /** What is left of an earned score, to a hundredth. */
    public double scoreAfter(double earned, long days) {
        BigDecimal kept = ALL.subtract(exactlyOff(days));
        return PointsMath.round(
                BigDecimal.valueOf(earned).multiply(kept).movePointLeft(2).doubleValue());
    }

    /** In decimal, so that half a hundredth rounds up as it does on paper. */
    private BigDecimal exactlyOff(long days) {
        return BigDecimal.valueOf(percentPerDay)
                .multiply(BigDecimal.valueOf(days))
                .min(ALL);
    }
}
