package playmark.grader.base.condition;

import java.io.Serializable;
import java.util.List;
import java.util.regex.Pattern;
import playmark.skeleton.GameStatus;

/** A statement about one tick. */
public sealed interface TickCondition extends Serializable {
    /** Every part holds. */
    record All(List<TickCondition> parts) implements TickCondition {}

    /** At least one part holds. */
    record AnyOf(List<TickCondition> parts) implements TickCondition {}

    /** The part is known to be false. */
    record Not(TickCondition part) implements TickCondition {}

    /** A counter's value is in a range. */
    record Value(DisplayedCounter counter, IntegerRange range) implements TickCondition {}

    /** A counter's change since the mark is in a range. */
    record Change(DisplayedCounter counter, IntegerRange range) implements TickCondition {}

    /** The tick's {@code move}, or the first {@code init}, returned this. */
    record Status(GameStatus status) implements TickCondition {}

    /** The game has ended in this way, or goes on. */
    record Ended(GameEnding ending) implements TickCondition {}

    /** This track is playing, or with an empty name none is. */
    record Music(String track) implements TickCondition {}

    /** The status line is exactly this. */
    record TextIs(String text) implements TickCondition {}

    /** The status line has this in it. */
    record TextContains(String text) implements TickCondition {}

    /** The whole status line matches. */
    record TextMatches(Pattern pattern) implements TickCondition {
        @Override
        public boolean equals(Object other) {
            return other instanceof TextMatches text && text.pattern.pattern().equals(pattern.pattern());
        }

        @Override
        public int hashCode() {
            return pattern.pattern().hashCode();
        }
    }

    /** The tick's sounds are exactly these, in any order. */
    record SoundsAre(List<String> sounds) implements TickCondition {}

    /** A sound was played at least this often on the tick. */
    record Played(String sound, int times) implements TickCondition {}

    /** The number of times that a sound was played since the mark is in a range. */
    record Heard(String sound, IntegerRange range) implements TickCondition {}

    /** A statement about the visible objects of one sprite. With no board, it is neither true nor false. */
    sealed interface OnBoard extends TickCondition {
        SpriteName sprite();

        /** The objects that it lists. */
        default List<ObjectPattern> patterns() {
            return List.of();
        }
    }

    /** The objects are exactly these, in any order. */
    record SpritesAre(SpriteName sprite, List<ObjectPattern> patterns) implements OnBoard {}

    /** Each of these fits an object of its own. */
    record SpritesInclude(SpriteName sprite, List<ObjectPattern> patterns) implements OnBoard {}

    /** The number of objects that fit a pattern is in a range. */
    record SpriteCount(SpriteName sprite, ObjectPattern where, IntegerRange range) implements OnBoard {}
}
