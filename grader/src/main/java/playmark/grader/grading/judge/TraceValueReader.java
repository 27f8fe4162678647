package playmark.grader.grading.judge;

import java.util.List;
import java.util.Optional;
import playmark.grader.base.condition.BaselineTick;
import playmark.grader.base.condition.ConditionEvaluator;
import playmark.grader.base.condition.DisplayedCounter;
import playmark.grader.base.condition.GameEnding;
import playmark.grader.base.condition.SpriteName;
import playmark.grader.base.condition.TickCondition;
import playmark.grader.base.condition.TickTimeline;
import playmark.grader.base.read.YamlNode;
import playmark.grader.base.trace.ReplayTrace;
import playmark.stage.Shown;

/** Reads values off a trace as the judge sees them, and spells them as a scenario does. Ticks must be known ones. */
public final class TraceValueReader {
    private final TickTimeline timeline;

    public TraceValueReader(ReplayTrace trace) {
        timeline = trace.timeline();
    }

    /** Whether the replay got as far as a tick, or to the game's end. */
    public boolean knows(int tick) {
        return tick <= timeline.known();
    }

    public boolean holds(TickCondition condition, BaselineTick mark, int tick) {
        return new ConditionEvaluator(timeline, mark).holds(condition, tick);
    }

    /** There is none for a gauge that has not been shown. */
    public Optional<String> value(DisplayedCounter counter, int tick) {
        return timeline.shows(counter, tick)
                ? Optional.of(String.valueOf(timeline.value(counter, tick)))
                : Optional.empty();
    }

    public Optional<String> change(DisplayedCounter counter, BaselineTick mark, int tick) {
        return timeline.shows(counter, mark.tick()) && timeline.shows(counter, tick)
                ? Optional.of(String.valueOf(timeline.change(counter, mark, tick)))
                : Optional.empty();
    }

    public String music(int tick) {
        return timeline.music(tick).isEmpty() ? "false" : timeline.music(tick);
    }

    /** There is none past the game's end. */
    public Optional<String> status(int tick) {
        return Optional.ofNullable(timeline.status(tick)).map(Enum::name);
    }

    public boolean isOver(int tick) {
        return timeline.ending(tick) != GameEnding.NONE;
    }

    public String ended(int tick) {
        return timeline.ending(tick).id();
    }

    public String text(int tick) {
        return YamlNode.quote(timeline.text(tick));
    }

    public List<String> sounds(int tick) {
        return timeline.sounds(tick).stream().sorted().toList();
    }

    public int heard(String sound, BaselineTick mark, int tick) {
        return timeline.heard(sound, mark, tick);
    }

    /** In the order of their places. Once the game is over there is no board to have any. */
    public Optional<List<Shown>> objects(SpriteName sprite, int tick) {
        return isOver(tick) ? Optional.empty() : Optional.of(timeline.objectsByPlace(sprite, tick));
    }
}
