package playmark.grader.base.condition;

import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import playmark.engine.Frame;
import playmark.engine.Game;

/**
 * A whole number on the display: one that the skeleton keeps for every game, or one of a game's gauges.
 *
 * @param key its key in a condition
 * @param name what a sentence calls it
 */
public record DisplayedCounter(String key, String name) implements Serializable {
    public static final DisplayedCounter SCORE = new DisplayedCounter("score", "the score");
    public static final DisplayedCounter LIVES = new DisplayedCounter("lives", "the number of lives");
    public static final DisplayedCounter LEVEL = new DisplayedCounter("level", "the level");

    private static final List<DisplayedCounter> KEPT = List.of(SCORE, LIVES, LEVEL);

    /** The skeleton's, and then the game's gauges. */
    public static List<DisplayedCounter> of(Game game) {
        Stream<DisplayedCounter> gauges =
                game.gauges().stream().map(dial -> new DisplayedCounter(dial.id(), dial.label()));
        return Stream.concat(KEPT.stream(), gauges).toList();
    }

    /** The one that a condition's key names, if it names any. */
    public static Optional<DisplayedCounter> named(String key, Game game) {
        return of(game).stream().filter(counter -> counter.key.equals(key)).findFirst();
    }

    public boolean isGauge() {
        return !KEPT.contains(this);
    }

    /** A gauge has no value until it is first shown. */
    public OptionalInt in(Frame frame) {
        if (isGauge()) {
            Integer shown = frame.panel().values().get(key);
            return shown == null ? OptionalInt.empty() : OptionalInt.of(shown);
        }
        return OptionalInt.of(equals(SCORE) ? frame.score() : equals(LIVES) ? frame.lives() : frame.level());
    }
}
