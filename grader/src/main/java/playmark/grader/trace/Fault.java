package playmark.grader.trace;

import java.io.Serializable;
import java.util.List;

/**
 * Why a replay stopped before its last tick.
 *
 * @param tick the tick that did not finish
 * @param reason what happened, as a sentence without its place
 * @param stack the student's own lines, innermost first, such as {@code Player.java:31 in doSomething}
 */
public record Fault(int tick, String reason, List<String> stack) implements Serializable {}
