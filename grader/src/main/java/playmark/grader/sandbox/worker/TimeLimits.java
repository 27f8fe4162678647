package playmark.grader.sandbox.worker;

import java.io.Serializable;
import java.util.HashSet;
import java.util.Set;
import playmark.grader.base.trace.SourceLine;

/**
 * What the watchdog allows for one answer, in milliseconds.
 *
 * @param total processor time in all
 * @param step processor time without progress
 * @param blocked time in which no thread wants the processor
 * @param stuckLines lines at which this submission has been stuck before, which get far less than a step
 */
record TimeLimits(long total, long step, long blocked, Set<SourceLine> stuckLines) implements Serializable {
    private static final int FAULTS_LIKE_ONE_RUN = 10;

    static final TimeLimits COMPILE = new TimeLimits(20_000, 20_000, 20_000, Set.of());

    /** Progress is a new test. The longest honest one includes Mockito's start. */
    static final TimeLimits TESTS = new TimeLimits(30_000, 6_000, 2_000, Set.of());

    /** Progress is a new script or fault. Counts bound this work, and those of a fault are many tests or replays. */
    static final TimeLimits PROFILE = new TimeLimits(120_000, 10_000, 1_000, Set.of());

    /** Progress is a new tick. */
    static final TimeLimits REPLAY = new TimeLimits(10_000, 2_000, 1_000, Set.of());

    /** The same, having learnt where a worker was stuck. */
    TimeLimits after(WorkerNotice.Lost lost) {
        // A job that was slow in all was stopped at no line in particular.
        if (lost.cause() == WorkerNotice.Cause.SLOW) {
            return this;
        }
        Set<SourceLine> lines = new HashSet<>(stuckLines);
        lost.stack().innermost().ifPresent(lines::add);
        return new TimeLimits(total, step, blocked, Set.copyOf(lines));
    }

    /** The same, with time for so many faults to be tried as well. */
    TimeLimits withFaults(int faults) {
        return new TimeLimits(total + total * faults / FAULTS_LIKE_ONE_RUN, step, blocked, stuckLines);
    }
}
