package playmark.grader.grading.judge;

import java.util.List;
import java.util.Optional;
import playmark.engine.Game;
import playmark.grader.base.condition.ObjectPattern;
import playmark.grader.base.condition.TickCondition;
import playmark.stage.Shown;

/** Puts a condition about a sprite's objects into words. */
sealed interface BoardConditionWording permits GridObjectWording, FreeObjectWording {
    static BoardConditionWording of(TickCondition.OnBoard condition, Game game) {
        return isAboutSquares(condition, game)
                ? new GridObjectWording(condition)
                : new FreeObjectWording(condition, new ObjectComparator(game));
    }

    /** Whether a condition says no more than which squares of a grid are taken, or how many. */
    static boolean isAboutSquares(TickCondition.OnBoard condition, Game game) {
        return game.board().grid()
                && condition.patterns().stream().allMatch(ObjectPattern::isJustAPlace)
                && !(condition instanceof TickCondition.SpriteCount count
                        && !count.where().equals(ObjectPattern.ANY))
                && !(condition instanceof TickCondition.SpritesInclude some
                        && some.patterns().stream().distinct().count() > 1);
    }

    /** What the condition asks for, or with {@code holding} false what its opposite does. */
    String wanted(boolean holding);

    /**
     * What there is.
     *
     * @param actual in the order of {@link ObjectComparator#BY_PLACE}
     * @param justNamed whether the sentence has named the subject already, so that "it" is clear
     */
    String seen(List<Shown> actual, boolean justNamed);

    /** A sentence that gives what {@link #wanted} only counts, if it does. */
    default Optional<String> inFull() {
        return Optional.empty();
    }

    /** How far the objects are from fitting, where {@link #seen} gives a distance, and otherwise infinity. */
    default double distance(List<Shown> actual) {
        return Double.POSITIVE_INFINITY;
    }
}
