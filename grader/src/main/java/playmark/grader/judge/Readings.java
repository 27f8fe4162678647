package playmark.grader.judge;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import playmark.engine.Game.Look;
import playmark.grader.input.YamlNode;
import playmark.grader.scenario.Condition;
import playmark.grader.scenario.Counter;
import playmark.grader.scenario.Ending;
import playmark.grader.scenario.Mark;
import playmark.grader.scenario.Position;
import playmark.grader.trace.Trace;
import playmark.stage.Ids;

/** Reads values off a trace as the judge sees them, and spells them as a scenario does. Ticks must be known ones. */
public final class Readings {
    private final Timeline timeline;

    public Readings(Trace trace) {
        timeline = new Timeline(trace);
    }

    /** Whether the replay got as far as a tick, or to the game's end. */
    public boolean knows(int tick) {
        return tick <= timeline.known();
    }

    public boolean holds(Condition condition, Mark mark, int tick) {
        return new Evidence(timeline, mark).holds(condition, tick);
    }

    public String value(Counter counter, int tick) {
        return String.valueOf(timeline.value(counter, tick));
    }

    public String change(Counter counter, Mark mark, int tick) {
        return String.valueOf(timeline.change(counter, mark, tick));
    }

    /** There is none past the game's end. */
    public Optional<String> status(int tick) {
        return Optional.ofNullable(timeline.status(tick)).map(Enum::name);
    }

    public boolean isOver(int tick) {
        return timeline.ending(tick) != Ending.NONE;
    }

    public String ended(int tick) {
        return isOver(tick) ? Ids.of(timeline.ending(tick).name()) : "false";
    }

    public String text(int tick) {
        return YamlNode.quote(timeline.text(tick));
    }

    public List<String> sounds(int tick) {
        return timeline.sounds(tick).stream().sorted().toList();
    }

    public int heard(String sound, Mark mark, int tick) {
        return timeline.heard(sound, mark, tick);
    }

    /** Each is {@code [x, y]}. Once the game is over there is no board to have any. */
    public Optional<List<String>> positions(Look sprite, int tick) {
        if (isOver(tick)) {
            return Optional.empty();
        }
        return Optional.of(timeline.positions(sprite, tick).stream()
                .sorted(Comparator.comparingDouble(Position::x).thenComparingDouble(Position::y))
                .map(at ->
                        Stream.of(at.x(), at.y()).map(Readings::number).toList().toString())
                .toList());
    }

    private static String number(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }
}
