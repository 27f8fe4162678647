package playmark.engine;

import java.util.List;
import playmark.skeleton.GameStatus;
import playmark.stage.Panel;
import playmark.stage.Shown;

/**
 * What could be seen when one call of {@code init} or {@code move} returned.
 *
 * @param tick the number of {@code move} calls so far
 * @param sounds what was played since the frame before
 * @param objects what is visible, oldest first
 */
public record Frame(
        int tick,
        boolean init,
        GameStatus status,
        int score,
        int lives,
        int level,
        String text,
        List<String> sounds,
        List<Shown> objects,
        Panel panel) {

    /** A frame with nothing beside its board. */
    public Frame(
            int tick,
            boolean init,
            GameStatus status,
            int score,
            int lives,
            int level,
            String text,
            List<String> sounds,
            List<Shown> objects) {
        this(tick, init, status, score, lives, level, text, sounds, objects, Panel.EMPTY);
    }

    /** Whether no frame can follow this one. */
    public boolean endsGame() {
        if (!panel.outcome().isEmpty()) {
            return true;
        }
        return init ? status != GameStatus.CONTINUE_GAME : status == GameStatus.PLAYER_DIED && lives <= 0;
    }
}
