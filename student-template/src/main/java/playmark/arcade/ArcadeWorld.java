package playmark.arcade;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import playmark.engine.Backstage;
import playmark.skeleton.Die;
import playmark.skeleton.GameStatus;
import playmark.skeleton.GameWorld;
import playmark.skeleton.ScreenObject;
import playmark.skeleton.Sound;
import playmark.stage.Ids;
import playmark.stage.Input;
import playmark.stage.Stage;

/**
 * One match of a game in which things move freely. Extend this once, with a constructor that takes no arguments. The
 * controller calls {@code init} once, {@code move} on every tick until you {@link #endGame end the game}, and then
 * {@code cleanUp}. Menus are provided, and each match gets a new world. Lives and levels play no part.
 */
public abstract class ArcadeWorld extends GameWorld {
    private final Stage stage = Backstage.stageOf(this);

    /** Never shown. It is who the dice see when the world itself rolls. */
    private final ScreenObject dealer = new ScreenObject(this, () -> "WORLD", 0, 0) {};

    /** Makes a world with no score. */
    protected ArcadeWorld() {
        stage.playOneMatch();
    }

    /**
     * Sets the match up. It is called once, before the first tick.
     *
     * @return {@code CONTINUE_GAME}; or {@code NO_FIRST_LEVEL} or {@code LEVEL_ERROR} if a file is missing or bad
     */
    @Override
    public abstract GameStatus init();

    /**
     * Plays one tick.
     *
     * @return {@code CONTINUE_GAME}, or what {@link #endGame} returned
     */
    @Override
    public abstract GameStatus move();

    /** Is called once the match has ended, after its last picture. Nothing that it does is graded. */
    @Override
    public abstract void cleanUp();

    /** Returns whether a key is down on this tick, be it for the first time or not. */
    public boolean isHeld(Button button) {
        Input input = stage.input();
        String key = nameOf(button);
        return input.held().contains(key) || input.pressed().contains(key);
    }

    /** Returns whether a key went down on this tick. Holding it does not press it again. */
    public boolean wasPressed(Button button) {
        return stage.input().pressed().contains(nameOf(button));
    }

    /** Returns the keys that went down on this tick, earliest first. */
    public List<Button> getPresses() {
        return stage.input().pressed().stream()
                .map(key -> Button.valueOf(key.toUpperCase(Locale.ROOT)))
                .toList();
    }

    /** Returns where the pointer is, once it has been over the board. */
    public Optional<Point> getPointer() {
        return Optional.ofNullable(stage.input().pointer()).map(ArcadeWorld::placeOf);
    }

    /** Returns where the pointer was clicked, if it was on this tick. The pointer is then there too. */
    public Optional<Point> getClick() {
        return Optional.ofNullable(stage.input().pointer())
                .filter(Input.Pointer::clicked)
                .map(ArcadeWorld::placeOf);
    }

    /** Returns an option as it was chosen for this match. The game's own classes read these for you. */
    public Optional<String> getOption(String name) {
        return stage.option(Objects.requireNonNull(name, "an option needs a name, but was given null"));
    }

    /** Puts a number on one of the display's gauges, where it stays until you show another. */
    public void show(Gauge gauge, int value) {
        stage.setValue(
                Ids.of(Objects.requireNonNull(gauge, "show was given null").name()), value);
    }

    /** Plays a track round and round. A paused track goes on from where it was, and a playing one is undisturbed. */
    public void playMusic(Sound track) {
        stage.setMusic(
                Ids.of(Objects.requireNonNull(track, "playMusic was given null").name()));
    }

    /** Pauses the music, if any is playing. */
    public void pauseMusic() {
        stage.setMusic("");
    }

    /** Returns whether music is playing. */
    public boolean isMusicPlaying() {
        return !stage.panel().music().isEmpty();
    }

    /**
     * Throws a die for the world itself, where the rules name no object that rolls.
     *
     * @param die one of the game's dice
     * @param <T> the type of the die's faces
     * @return the face that came up
     */
    public <T> T roll(Die<T> die) {
        return roll(die, dealer);
    }

    /**
     * Ends the match with this tick. Write {@code return endGame(Outcome.WON);} in {@code move}.
     *
     * @return the status for {@code move} to return
     */
    public GameStatus endGame(Outcome outcome) {
        stage.end(
                Ids.of(Objects.requireNonNull(outcome, "endGame was given null").name()));
        return GameStatus.FINISHED_LEVEL;
    }

    private static String nameOf(Button button) {
        return Ids.of(Objects.requireNonNull(button, "a key was asked about, but it is null")
                .name());
    }

    private static Point placeOf(Input.Pointer pointer) {
        return new Point(pointer.x(), pointer.y());
    }
}
