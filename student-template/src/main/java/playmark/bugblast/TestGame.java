package playmark.bugblast;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playmark.engine.Frame;
import playmark.engine.GameController;
import playmark.skeleton.BadLevelException;
import playmark.skeleton.Die;
import playmark.skeleton.GameStatus;
import playmark.skeleton.GameWorld;
import playmark.skeleton.Key;
import playmark.stage.DiceScript;
import playmark.stage.Ids;
import playmark.stage.Input;
import playmark.stage.Setup;

/**
 * Plays your real world in a unit test, with no files and no display. To test one actor alone, mock the world instead.
 *
 * <pre>{@code
 * TestGame game = new TestGame(new StudentWorld()).maze("#@ #", "####").start();
 * game.press(Key.RIGHT);
 * assertTrue(game.shows(SpriteId.PLAYER, 2, 1));
 * }</pre>
 *
 * <p>Until you set options, Zumi stand still and leave no goodies, and the bonus starts at 1000.
 */
public final class TestGame {
    private final BugBlast game = new BugBlast();
    private final GameWorld world;
    private final Map<String, String> options = game.defaultOptions();
    private final List<String> mazes = new ArrayList<>();
    private final Map<String, String> files = new HashMap<>();
    private final Map<String, List<String>> dice = new HashMap<>();
    private final List<Frame> frames = new ArrayList<>();
    private @Nullable GameController controller;

    /** Prepares a game for a world that has not been played yet. */
    public TestGame(GameWorld world) {
        this.world = world;
    }

    /**
     * Adds a level: the first call gives level 0, the next level 1. The rows, top first, are set into the bottom-left
     * of an empty, bordered board. A maze with no exit gets one in the top-right corner.
     */
    public TestGame maze(String... rows) {
        mazes.add(String.join("\n", rows));
        return this;
    }

    /** Sets an option for every maze. */
    public TestGame option(LevelOption option, int value) {
        options.put(option.nameInFile, Integer.toString(value));
        return this;
    }

    /** Adds a file exactly as given, which lets you try a bad level. */
    public TestGame file(String name, String text) {
        files.put(name, text);
        return this;
    }

    /** Scripts a die. Each object that rolls it gets these faces in turn, and starts over at the end. */
    @SafeVarargs
    public final <T> TestGame dice(Die<T> die, T... faces) {
        dice.put(
                die.name(),
                Arrays.stream(faces).map(face -> Ids.of(String.valueOf(face))).toList());
        return this;
    }

    /**
     * Calls the world's {@code init}.
     *
     * @throws IllegalArgumentException if a maze or the options are not valid
     */
    public TestGame start() {
        for (int level = 0; level < mazes.size(); level++) {
            try {
                files.put(game.levelFileName(level), game.inlineLevel(mazes.get(level), options));
            } catch (BadLevelException bad) {
                throw new IllegalArgumentException(bad.getMessage(), bad);
            }
        }
        Setup setup = new Setup(files, 0, Setup.STARTING_LIVES, 0, new DiceScript(dice, List.of()));
        controller = new GameController(world, setup, frames::add);
        controller.start();
        return this;
    }

    /** Plays one tick for each key. */
    public TestGame press(Key... keys) {
        for (Key key : keys) {
            started().tick(Input.press(Ids.of(key.name())));
        }
        return this;
    }

    /** Plays ticks in which no key is pressed. */
    public TestGame waitTicks(int ticks) {
        for (int i = 0; i < ticks && !isOver(); i++) {
            started().tick(Input.NONE);
        }
        return this;
    }

    /** Returns whether the game has ended. Ticks do nothing once it has. */
    public boolean isOver() {
        return started().isOver();
    }

    /** Returns what the latest {@code move} returned, or what {@code init} did if that came first or ended the game. */
    public GameStatus status() {
        Frame last = last();
        boolean restarted = last.init() && !last.endsGame() && frames.size() > 1;
        return restarted ? frames.get(frames.size() - 2).status() : last.status();
    }

    /** Returns the status line. */
    public String statusLine() {
        return last().text();
    }

    /** Returns whether a sprite is visible on a square. */
    public boolean shows(SpriteId sprite, int x, int y) {
        String id = Ids.of(sprite.name());
        return last().objects().stream()
                .anyMatch(shown -> shown.sprite().equals(id) && shown.x() == x && shown.y() == y);
    }

    /** Returns how many objects with a sprite are visible. */
    public int count(SpriteId sprite) {
        String id = Ids.of(sprite.name());
        return (int) last().objects().stream()
                .filter(shown -> shown.sprite().equals(id))
                .count();
    }

    /** Returns how often a sound has been played since the start. */
    public int timesPlayed(SoundId sound) {
        String id = Ids.of(sound.name());
        return (int) frames.stream()
                .flatMap(frame -> frame.sounds().stream())
                .filter(id::equals)
                .count();
    }

    private Frame last() {
        started();
        return frames.get(frames.size() - 1);
    }

    private GameController started() {
        if (controller == null) {
            throw new IllegalStateException("call start() first");
        }
        return controller;
    }
}
