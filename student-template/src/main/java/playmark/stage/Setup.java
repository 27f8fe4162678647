package playmark.stage;

import java.io.Serializable;
import java.util.Map;

/**
 * All that decides a game before the first key is pressed.
 *
 * @param files the text of each file that the game may read, by its name
 * @param options none for a game that keeps its options in its level files
 */
public record Setup(
        Map<String, String> files, int level, int lives, long seed, DiceScript dice, Map<String, String> options)
        implements Serializable {
    /** The lives that a game starts with unless a scenario says otherwise. */
    public static final int STARTING_LIVES = 3;

    /** A set-up with no options. */
    public Setup(Map<String, String> files, int level, int lives, long seed, DiceScript dice) {
        this(files, level, lives, seed, dice, Map.of());
    }

    /** A game from its beginning, with unscripted dice. */
    public static Setup newGame(Map<String, String> files, long seed) {
        return new Setup(files, 0, STARTING_LIVES, seed, DiceScript.NONE);
    }

    public Setup withSeed(long other) {
        return new Setup(files, level, lives, other, dice, options);
    }
}
