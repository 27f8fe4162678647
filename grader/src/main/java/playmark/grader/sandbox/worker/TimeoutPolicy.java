package playmark.grader.sandbox.worker;

import java.util.Optional;

/** Decides, from the watchdog's looks at one job, when that job has had enough. It reads no clock. */
final class TimeoutPolicy {
    static final long LOOK_EVERY_MILLIS = 40;
    private static final long MILLIS_AT_A_STUCK_LINE = 250;

    private final TimeLimits timeLimits;
    private final Look first;
    private Look stepStart;
    private Look last;
    private long atStuckLines;
    private long blocked;

    /**
     * What the watchdog saw.
     *
     * @param millis the processor time of the whole process, so that collecting garbage counts
     * @param runnable whether a thread of the job wants the processor, which a busy machine does not change
     */
    record Look(long millis, StuckJobWatchdog.Place place, boolean runnable, boolean atStuckLine) {}

    TimeoutPolicy(TimeLimits timeLimits, Look first) {
        this.timeLimits = timeLimits;
        this.first = first;
        this.stepStart = first;
        this.last = first;
    }

    Optional<WorkerNotice.Cause> check(Look now) {
        if (!now.place.equals(last.place)) {
            stepStart = now;
            atStuckLines = 0;
        } else if (now.atStuckLine && last.atStuckLine) {
            atStuckLines += now.runnable ? now.millis - last.millis : LOOK_EVERY_MILLIS;
        }
        if (!now.runnable && now.millis == last.millis) {
            blocked += LOOK_EVERY_MILLIS;
        }
        last = now;
        if (blocked > timeLimits.blocked()
                || atStuckLines > MILLIS_AT_A_STUCK_LINE
                || now.millis - stepStart.millis > timeLimits.step()) {
            return Optional.of(now.runnable ? WorkerNotice.Cause.BUSY : WorkerNotice.Cause.BLOCKED);
        }
        return now.millis - first.millis > timeLimits.total() ? Optional.of(WorkerNotice.Cause.SLOW) : Optional.empty();
    }
}
