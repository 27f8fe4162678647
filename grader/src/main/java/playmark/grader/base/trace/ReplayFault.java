package playmark.grader.base.trace;

import java.io.Serializable;

/**
 * Why a replay stopped before its last tick.
 *
 * @param tick the tick that did not finish, or {@link #UNKNOWN_TICK}
 * @param detail what tells faults of one kind apart, such as the exception's type; each kind says what it is
 * @param cutShort whether the scenario was not played this far, because others had hung here
 * @param reason what happened, as a sentence without its place. It is only ever shown
 */
public record ReplayFault(int tick, Kind kind, String detail, StudentStackTrace stack, boolean cutShort, String reason)
        implements Serializable {
    /** The tick of a fault that took the worker, and so the frames, with it. */
    public static final int UNKNOWN_TICK = -1;

    /** The ways in which a replay can stop. For those that were thrown, the detail is the type's simple name. */
    public enum Kind {
        THROWN,
        /** Thrown, or the cause of what was. After either, a library's class may stay unusable in that JVM. */
        OVERFLOW_OR_MISSING_CLASS,
        OUT_OF_MEMORY,
        TICK_OUT_OF_WORK,
        SCENARIO_OUT_OF_WORK,
        /** The detail is the Java that is not allowed. */
        REFUSED,
        /** The detail is the skeleton's message, which is all that it gives, and is fixed by an assignment's revision. */
        WRONG_STATUS,
        /** The detail is the size, and its limit. */
        FRAME_TOO_LARGE,
        /** The detail is the name of the cause. */
        WORKER_LOST
    }

    /** A fault that was seen in the scenario that it belongs to. */
    public ReplayFault(int tick, Kind kind, String detail, StudentStackTrace stack, String reason) {
        this(tick, kind, detail, stack, false, reason);
    }

    /** Whether one line stopped both in one way, whatever the exception's message. */
    public boolean isSameCrashAs(ReplayFault other) {
        return kind == other.kind
                && detail.equals(other.detail)
                && stack.innermost().equals(other.stack.innermost());
    }

    /** Whether replaying up to this again would leave the worker as it was, and take little time. */
    public boolean isCheapToRepeat() {
        return !cutShort && (kind == Kind.THROWN || kind == Kind.TICK_OUT_OF_WORK);
    }

    /** The tick, the reason, and the student's lines below them. */
    public String describe() {
        var text = new StringBuilder(tick == UNKNOWN_TICK ? "" : "Tick " + tick + ": ").append(reason);
        stack.describe().forEach(line -> text.append("\n  at ").append(line));
        return text.toString();
    }
}
