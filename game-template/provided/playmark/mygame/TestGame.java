package playmark.mygame;

import playmark.engine.Rehearsal;
import playmark.skeleton.Die;
import playmark.skeleton.GameStatus;
import playmark.skeleton.GameWorld;
import playmark.skeleton.Key;
import playmark.stage.Ids;
import playmark.stage.Input;

/** Plays a real world in a unit test, with no files and no display. It suits any grid game as it is. */
public final class TestGame {
    private final Rehearsal rehearsal;

    public TestGame(GameWorld world) {
        rehearsal = new Rehearsal(new Description(), world);
    }

    /** Adds the next level, top row first. */
    public TestGame maze(String... rows) {
        rehearsal.addBoard(rows);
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

    /** Calls the world's {@code init}. */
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
        for (int i = 0; i < ticks; i++) {
            rehearsal.tick(Input.NONE);
        }
        return this;
    }

    /** Returns what the latest {@code move} returned, or what {@code init} did if that came first or ended the game. */
    public GameStatus status() {
        return rehearsal.status();
    }

    /** Returns whether a sprite is visible on a square. */
    public boolean shows(SpriteId sprite, int x, int y) {
        return rehearsal.shown(sprite).stream().anyMatch(shown -> shown.x() == x && shown.y() == y);
    }

    /** Returns how often a sound has been played since the start. */
    public int timesPlayed(SoundId sound) {
        return rehearsal.timesPlayed(sound);
    }
}
