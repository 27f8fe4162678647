package playmark.grader.judge;

import java.util.List;
import playmark.engine.Game;
import playmark.grader.scenario.Condition;
import playmark.grader.scenario.Sketch;
import playmark.stage.Shown;

/** Puts a condition about a sprite's objects into words. */
sealed interface BoardWords permits SquareWords, ObjectWords {
    static BoardWords of(Condition.OnBoard condition, Game game) {
        boolean squares = game.board().grid()
                && condition.sketches().stream().allMatch(Sketch::isJustAPlace)
                && !(condition instanceof Condition.SpriteCount count
                        && !count.where().equals(Sketch.ANY))
                && !(condition instanceof Condition.SpritesInclude some
                        && some.sketches().stream().distinct().count() > 1);
        return squares ? new SquareWords(condition) : new ObjectWords(condition, new Ruler(game));
    }

    /** What the condition asks for, or with {@code holding} false what its opposite does. */
    String wanted(boolean holding);

    /**
     * What there is.
     *
     * @param actual in the order of {@link Ruler#BY_PLACE}
     * @param justNamed whether the sentence has named the subject already, so that "it" is clear
     */
    String seen(List<Shown> actual, boolean justNamed);

    /** How far the objects are from fitting, where {@link #seen} gives a distance, and otherwise infinity. */
    default double distance(List<Shown> actual) {
        return Double.POSITIVE_INFINITY;
    }

    /** The same as {@link #seen} for comparing one solution's failure with another's, by {@link Symptom#showsTheSameAs}. */
    String symptom(List<Shown> actual);
}
