package playmark.grader.base.trace;

import java.io.Serializable;
import playmark.grader.base.condition.BaselineTick;
import playmark.grader.base.condition.TickCondition;

/**
 * A stretch of a script whose remaining input is skipped once a condition holds. Its ticks are planned ones: those of a
 * replay in which every wait takes all the ticks that it may.
 *
 * @param first the tick after which the condition is first tried
 * @param last the tick after which the replay ends, if the condition has never held
 */
public record EventWait(int first, int last, TickCondition condition, BaselineTick mark) implements Serializable {}
