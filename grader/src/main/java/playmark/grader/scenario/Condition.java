package playmark.grader.scenario;

import java.util.List;
import java.util.regex.Pattern;
import playmark.engine.Game.Look;
import playmark.skeleton.GameStatus;

/** A statement about one tick. */
public sealed interface Condition {
    /** Every part holds. */
    record All(List<Condition> parts) implements Condition {}

    /** At least one part holds. */
    record AnyOf(List<Condition> parts) implements Condition {}

    /** The part is known to be false. */
    record Not(Condition part) implements Condition {}

    /** A counter's value is in a range. */
    record Value(Counter counter, Range range) implements Condition {}

    /** A counter's change since the mark is in a range. */
    record Change(Counter counter, Range range) implements Condition {}

    /** The tick's {@code move}, or the first {@code init}, returned this. */
    record Status(GameStatus status) implements Condition {}

    /** The game has ended in this way, or goes on. */
    record Ended(Ending ending) implements Condition {}

    /** This track is playing, or with an empty name none is. */
    record Music(String track) implements Condition {}

    /** The status line is exactly this. */
    record TextIs(String text) implements Condition {}

    /** The status line has this in it. */
    record TextContains(String text) implements Condition {}

    /** The whole status line matches. */
    record TextMatches(Pattern pattern) implements Condition {}

    /** The tick's sounds are exactly these, in any order. */
    record SoundsAre(List<String> sounds) implements Condition {}

    /** A sound was played at least this often on the tick. */
    record Played(String sound, int times) implements Condition {}

    /** The number of times that a sound was played since the mark is in a range. */
    record Heard(String sound, Range range) implements Condition {}

    /** A statement about the visible objects of one sprite. With no board, it is neither true nor false. */
    sealed interface OnBoard extends Condition {
        Look sprite();

        /** The objects that it lists. */
        default List<Sketch> sketches() {
            return List.of();
        }
    }

    /** The objects are exactly these, in any order. */
    record SpritesAre(Look sprite, List<Sketch> sketches) implements OnBoard {}

    /** Each of these fits an object of its own. */
    record SpritesInclude(Look sprite, List<Sketch> sketches) implements OnBoard {}

    /** The number of objects that fit a sketch is in a range. */
    record SpriteCount(Look sprite, Sketch where, Range range) implements OnBoard {}
}
