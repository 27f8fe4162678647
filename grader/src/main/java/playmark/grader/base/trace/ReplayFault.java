package playmark.grader.base.trace;

import java.io.Serializable;
import java.util.List;

/**
 * Why a replay stopped before its last tick.
 *
 * @param tick the tick that did not finish, or {@link #UNKNOWN_TICK}
 * @param reason what happened, as a sentence without its place
 * @param stack the student's own lines, innermost first, such as {@code Player.java:31 in doSomething}
 */
public record ReplayFault(int tick, String reason, List<String> stack) implements Serializable {
    /** The tick of a fault that took the worker, and so the frames, with it. */
    public static final int UNKNOWN_TICK = -1;

    /** The tick, the reason, and the student's lines below them. */
    public String describe() {
        var text = new StringBuilder(tick == UNKNOWN_TICK ? "" : "Tick " + tick + ": ").append(reason);
        stack.forEach(line -> text.append("\n  at ").append(line));
        return text.toString();
    }
}
