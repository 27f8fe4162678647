package playmark.grader.course.finalgrade;

/** A student's budget of free late days for the term, and how many they spent on earlier assignments. */
public record SlipDays(int budget, int usedBefore) {
    public static final SlipDays NONE = new SlipDays(0, 0);

    /** How many of some late days are free. */
    public long spentOn(long daysLate) {
        return Math.min(daysLate, Math.max(0, budget - usedBefore));
    }

    /** How many have been spent once this assignment's have. */
    public long usedAfter(long daysLate) {
        return usedBefore + spentOn(daysLate);
    }

    String balanceAfter(long daysLate) {
        return "Slip days: " + usedBefore + " used before, " + spentOn(daysLate) + " used here, "
                + Math.max(0, budget - usedAfter(daysLate)) + " of " + budget + " left";
    }
}
