package cellar.piece;

import cellar.core.Box;
import playmark.arcade.ArcadeObject;
import playmark.basementwarfare.SoundId;
import playmark.basementwarfare.SpriteId;

/** Anything drawn in the basement. It is visible from when it is made until it retires. */
public abstract class Piece extends ArcadeObject {
    private final Scene scene;
    private boolean retired;

    protected Piece(Scene scene, SpriteId sprite, Box box) {
        super(scene.world(), sprite, box.x(), box.y(), box.side(), box.side());
        this.scene = scene;
        setVisible(true);
    }

    /** Plays this piece's part of a tick. Scenery has none. */
    protected void act() {}

    protected final Scene scene() {
        return scene;
    }

    protected final Box box() {
        return new Box((int) getX(), (int) getY(), (int) getWidth());
    }

    protected final void place(Box box) {
        moveTo(box.x(), box.y());
    }

    /** Moves to a place unless a wall or a crate is there, and returns whether it did. */
    protected final boolean tryToEnter(Box target) {
        boolean free = scene.solidsAt(target).isEmpty();
        if (free) {
            place(target);
        }
        return free;
    }

    protected final void play(SoundId sound) {
        scene.world().playSound(sound);
    }

    /** Leaves the match and the screen at once. */
    protected final void retire() {
        retired = true;
        removeFromScreen();
    }

    final boolean isRetired() {
        return retired;
    }
}
