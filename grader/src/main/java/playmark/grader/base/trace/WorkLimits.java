package playmark.grader.base.trace;

import java.io.Serializable;

/** How much work a student's code may do, counted in loop iterations and calls. */
public record WorkLimits(long workPerTick, long workPerScenario) implements Serializable {
    /** The limits of an assignment that sets none. */
    public static final WorkLimits DEFAULT = new WorkLimits(5_000_000, 100_000_000);

    private static final int HANG_FACTOR = 4;

    /** The same for a game that is not graded, and so may go on for as long as someone plays it. */
    public WorkLimits perTickOnly() {
        return new WorkLimits(workPerTick, Long.MAX_VALUE);
    }

    /** The work past which a changed game, or its test, is taken to hang: a few times the usual, and a margin more. */
    public static long beforeHanging(long usual, long margin) {
        return HANG_FACTOR * usual + margin;
    }
}
