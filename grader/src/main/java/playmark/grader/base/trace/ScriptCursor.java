package playmark.grader.base.trace;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import playmark.engine.Frame;
import playmark.grader.base.condition.ConditionEvaluator;
import playmark.grader.base.condition.TickTimeline;
import playmark.stage.Input;

/**
 * Goes through a script beside a game, and ends each wait when its event is seen. A worker uses one to choose the next
 * input. The parent runs another over the trace, so it never takes a worker's word for when a wait ended.
 */
public final class ScriptCursor {
    private final ReplayScript script;
    private final TickTimeline timeline = new TickTimeline(Integer.MAX_VALUE);
    private final List<Input> played = new ArrayList<>();

    /** By planned tick, the tick that it came to. */
    private final int[] ticks;

    private int planned;
    private int waitsMet;

    public ScriptCursor(ReplayScript script) {
        this.script = script;
        this.ticks = new int[script.inputs().size() + 1];
    }

    /** One that has gone through a finished replay. A wait whose event is not in the frames takes all its ticks. */
    public static ScriptCursor after(ReplayScript script, List<Frame> frames) {
        var cursor = new ScriptCursor(script);
        boolean goesOn = true;
        while (goesOn) {
            goesOn = cursor.next(frames).isPresent();
        }
        return cursor;
    }

    /** The next tick's input, given all the frames so far. There is none at the script's end, or when a wait runs out. */
    public Optional<Input> next(List<Frame> frames) {
        while (waitsMet < script.waits().size() && script.waits().get(waitsMet).first() <= planned) {
            EventWait wait = script.waits().get(waitsMet);
            if (isMet(wait, frames)) {
                Arrays.fill(ticks, planned, wait.last() + 1, played.size());
                planned = wait.last();
                waitsMet++;
            } else if (planned == wait.last()) {
                return Optional.empty();
            } else {
                break;
            }
        }
        if (planned == script.inputs().size() || played.size() == script.mostTicks()) {
            return Optional.empty();
        }
        Input input = script.inputs().get(planned++);
        played.add(input);
        ticks[planned] = played.size();
        return Optional.of(input);
    }

    private boolean isMet(EventWait wait, List<Frame> frames) {
        timeline.catchUp(frames);
        return played.size() <= timeline.known()
                && new ConditionEvaluator(timeline, wait.mark().moved(this::tickOf))
                        .holds(wait.condition(), played.size());
    }

    /** The tick that a planned one came to, or would come to. A tick that was skipped is that of its wait's event. */
    public int tickOf(int plannedTick) {
        return plannedTick > planned ? played.size() + plannedTick - planned : ticks[plannedTick];
    }

    /** The waits that have ended with their event. */
    public List<EventWait> waitsMet() {
        return script.waits().subList(0, waitsMet);
    }

    /** A script with no waits, which gives the same game as far as this has gone. */
    public ReplayScript asPlayed() {
        return new ReplayScript(script.setup(), List.copyOf(played));
    }
}
