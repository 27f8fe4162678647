package cellar.core;

/** Counts ticks. A countdown is kept as the tick on which it reaches 0, so nothing has to be decremented. */
public final class Clock {
    private long now;

    /** Begins the next tick. */
    public void advance() {
        now++;
    }

    /** Returns the deadline of a countdown that is set during this tick. */
    public long after(int ticks) {
        return now + ticks;
    }

    /** Returns the ticks left before a deadline, or 0 once it has come. */
    public long until(long deadline) {
        return Math.max(0, deadline - now);
    }
}
