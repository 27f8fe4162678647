package playmark.bugblast;

import playmark.engine.Rehearsal;
import playmark.skeleton.Die;
import playmark.skeleton.GameStatus;
import playmark.skeleton.GameWorld;
import playmark.skeleton.Key;
import playmark.stage.Ids;
import playmark.stage.Input;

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
    private final Rehearsal rehearsal;

    /** Prepares a game for a world that has not been played yet. */
    public TestGame(GameWorld world) {
        this.rehearsal = new Rehearsal(new BugBlast(), world);
    }

    /**
     * Adds a level: the first call gives level 0, the next level 1. The rows, top first, are set into the bottom-left
     * of an empty, bordered board. A maze with no exit gets one in the top-right corner.
     */
    public TestGame maze(String... rows) {
        rehearsal.addBoard(rows);
        return this;
    }

    /** Sets an option for every maze. */
    public TestGame option(LevelOption option, int value) {
        rehearsal.setOption(option.nameInFile, Integer.toString(value));
        return this;
    }

    /** Adds a file exactly as given, which lets you try a bad level. */
    public TestGame file(String name, String text) {
        rehearsal.addFile(name, text);
        return this;
    }

    /** Scripts a die. Each object that rolls it gets these faces in turn, and starts over at the end. */
    @SafeVarargs
    public final <T> TestGame dice(Die<T> die, T... faces) {
        rehearsal.script(die, faces);
        return this;
    }

    /**
     * Calls the world's {@code init}.
     *
     * @throws IllegalArgumentException if a maze or the options are not valid
     */
    public TestGame start() {
        rehearsal.start();
        return this;
    }

    /** Plays one tick for each key. */
    public TestGame press(Key... keys) {
        for (Key key : keys) {
            rehearsal.tick(Input.press(Ids.of(key.name())));
        }
        return this;
    }

    /** Plays ticks in which no key is pressed. */
    public TestGame waitTicks(int ticks) {
        for (int i = 0; i < ticks && !isOver(); i++) {
            rehearsal.tick(Input.NONE);
        }
        return this;
    }

    /** Returns whether the game has ended. Ticks do nothing once it has. */
    public boolean isOver() {
        return rehearsal.isOver();
    }

    /** Returns what the latest {@code move} returned, or what {@code init} did if that came first or ended the game. */
    public GameStatus status() {
        return rehearsal.status();
    }

    /** Returns the status line. */
    public String statusLine() {
        return rehearsal.last().text();
    }

    /** Returns whether a sprite is visible on a square. */
    public boolean shows(SpriteId sprite, int x, int y) {
        return rehearsal.shown(sprite).stream().anyMatch(shown -> shown.x() == x && shown.y() == y);
    }

    /** Returns how many objects with a sprite are visible. */
    public int count(SpriteId sprite) {
        return rehearsal.shown(sprite).size();
    }

    /** Returns how often a sound has been played since the start. */
    public int timesPlayed(SoundId sound) {
        return rehearsal.timesPlayed(sound);
    }
}
