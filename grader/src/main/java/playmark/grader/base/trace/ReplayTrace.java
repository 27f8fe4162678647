package playmark.grader.base.trace;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import playmark.engine.Frame;
import playmark.grader.base.condition.TickTimeline;

/**
 * What a solution did in one scenario.
 *
 * @param frames one for each {@code init} and {@code move} that returned
 * @param fault what stopped the replay, if anything did
 * @param drawnBy for each sprite that was on screen, the binary names of the classes that drew it
 */
public record ReplayTrace(List<Frame> frames, @Nullable ReplayFault fault, Map<String, Set<String>> drawnBy) {
    /** As conditions see it. The tick of a fault is no evidence. */
    public TickTimeline timeline() {
        var timeline = new TickTimeline(fault == null ? Integer.MAX_VALUE : fault.tick() - 1);
        timeline.catchUp(frames);
        return timeline;
    }

    /** Whether it ran to its end or to an exception, rather than into one of the grader's limits. */
    public boolean endedByItself() {
        return fault == null || fault.kind() == ReplayFault.Kind.THROWN;
    }
}
