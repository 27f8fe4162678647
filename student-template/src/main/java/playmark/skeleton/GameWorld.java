package playmark.skeleton;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import playmark.stage.Ids;
import playmark.stage.Stage;

/**
 * One game. Extend this once, with a constructor that takes no arguments, and write {@link #init()}, {@link #move()}
 * and {@link #cleanUp()}. The controller calls those three; your code calls the rest.
 */
public abstract class GameWorld {
    final Stage stage = new Stage();

    /** Makes a world with 3 lives, at level 0, with no score. */
    protected GameWorld() {}

    /**
     * Builds the current level afresh. It is called before the first tick, after each death and after each finished
     * level.
     *
     * @return {@code CONTINUE_GAME}, {@code NO_FIRST_LEVEL}, {@code PLAYER_WON} or {@code LEVEL_ERROR}
     */
    public abstract GameStatus init();

    /**
     * Plays one tick.
     *
     * @return {@code CONTINUE_GAME}, {@code PLAYER_DIED} or {@code FINISHED_LEVEL}
     */
    public abstract GameStatus move();

    /** Removes every object from the screen. It is called after each death and after each finished level. */
    public abstract void cleanUp();

    /** Returns this tick's key, if one was pressed. Asking again in the same tick gives the same answer. */
    public Optional<Key> getKey() {
        List<String> pressed = stage.input().pressed();
        for (String name : pressed) {
            for (Key key : Key.values()) {
                if (key.name().equalsIgnoreCase(name)) {
                    return Optional.of(key);
                }
            }
        }
        return Optional.empty();
    }

    /** Plays a sound once. */
    public void playSound(Sound sound) {
        stage.play(
                Ids.of(Objects.requireNonNull(sound, "playSound was given null").name()));
    }

    /** Sets the status line, which stays until it is set again. */
    public void setGameStatText(String text) {
        stage.setText(Objects.requireNonNull(text, "setGameStatText was given null"));
    }

    /** Returns the number of the current level. The first is 0. */
    public int getLevel() {
        return stage.level();
    }

    /** Returns the lives left, counting the one being played. */
    public int getLives() {
        return stage.lives();
    }

    /** Gives one life. */
    public void incLives() {
        stage.addLives(1);
    }

    /** Takes one life. */
    public void decLives() {
        stage.addLives(-1);
    }

    /** Returns the score. */
    public int getScore() {
        return stage.score();
    }

    /** Adds points to the score. */
    public void increaseScore(int points) {
        stage.addScore(points);
    }

    /**
     * Throws a die. One object's rolls never change another's, so the order of your actors does not change their luck.
     *
     * @param die one of the game's dice
     * @param asker the object that the rules say rolls; an actor passes {@code this}
     * @param <T> the type of the die's faces
     * @return the face that came up
     */
    public <T> T roll(Die<T> die, ScreenObject asker) {
        Objects.requireNonNull(asker, "roll needs the object that asks, but was given null");
        return die.face(stage.roll(die.name(), asker.figure));
    }

    /** Returns the text of one of the game's files, if it exists. The game's level loader calls this for you. */
    public Optional<String> readGameFile(String name) {
        return stage.file(Objects.requireNonNull(name, "a file needs a name, but was given null"));
    }
}
