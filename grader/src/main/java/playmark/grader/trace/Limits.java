package playmark.grader.trace;

import java.io.Serializable;

/** How much work a student's code may do, counted in loop iterations and calls. */
public record Limits(long workPerTick, long workPerScenario) implements Serializable {
    /** The limits of an assignment that sets none. */
    public static final Limits DEFAULT = new Limits(5_000_000, 100_000_000);

    /** The same for a game that is not graded, and so may go on for as long as someone plays it. */
    public Limits perTickOnly() {
        return new Limits(workPerTick, Long.MAX_VALUE);
    }
}
