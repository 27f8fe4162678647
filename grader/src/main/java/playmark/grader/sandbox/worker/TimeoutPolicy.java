package playmark.grader.sandbox.worker;

import java.util.Optional;

/** Decides, from the watchdog's looks at one job, when that job has had enough. It reads no clock. */
final class TimeoutPolicy {
    static final long LOOK_EVERY_MILLIS = 40;
    private static final long MILLIS_AT_A_SUSPECT = 250;

    private final TimeLimits patience;
    private final Look first;
    private Look stepStart;
    private Look last;
    private long atSuspects;
    private long blocked;

    /**
     * What the watchdog saw.
     *
     * @param millis the processor time of the whole process, so that collecting garbage counts
     * @param runnable whether a thread of the job wants the processor, which a busy machine does not change
     */
    record Look(long millis, StuckJobWatchdog.Place place, boolean runnable, boolean atSuspect) {}

    TimeoutPolicy(TimeLimits patience, Look first) {
        this.patience = patience;
        this.first = first;
        this.stepStart = first;
        this.last = first;
    }

    Optional<WorkerNotice.Cause> burn(Look now) {
        if (!now.place.equals(last.place)) {
            stepStart = now;
            atSuspects = 0;
        } else if (now.atSuspect && last.atSuspect) {
            atSuspects += now.runnable ? now.millis - last.millis : LOOK_EVERY_MILLIS;
        }
        if (!now.runnable && now.millis == last.millis) {
            blocked += LOOK_EVERY_MILLIS;
        }
        last = now;
        if (blocked > patience.blocked()
                || atSuspects > MILLIS_AT_A_SUSPECT
                || now.millis - stepStart.millis > patience.step()) {
            return Optional.of(now.runnable ? WorkerNotice.Cause.BUSY : WorkerNotice.Cause.BLOCKED);
        }
        return now.millis - first.millis > patience.total() ? Optional.of(WorkerNotice.Cause.SLOW) : Optional.empty();
    }
}
