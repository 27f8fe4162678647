package playmark.stage;

import java.io.Serializable;
import java.util.Map;

/**
 * All that decides a game before the first key is pressed.
 *
 * @param files the text of each file that the game may read, by its name
 */
public record Setup(Map<String, String> files, int level, int lives, long seed, DiceScript dice)
        implements Serializable {
    /** The lives that a game starts with unless a scenario says otherwise. */
    public static final int STARTING_LIVES = 3;

    /** A game from its beginning, with unscripted dice. */
    public static Setup newGame(Map<String, String> files, long seed) {
        return new Setup(files, 0, STARTING_LIVES, seed, DiceScript.NONE);
    }
}
