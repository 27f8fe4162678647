package basementwarfare;

import playmark.arcade.ArcadeObject;
import playmark.basementwarfare.SpriteId;

/** The base of everything in the basement (design.base). Give each kind a subclass of its own (design.own-class). */
public abstract class Actor extends ArcadeObject {
    private final StudentWorld world;

    // Your code: whether this actor is still in play, and whether its box overlaps another's.

    /** Makes a square actor centred on (x, y). Nobody sees it until {@code setVisible(true)} is called (map.layout). */
    protected Actor(StudentWorld world, SpriteId sprite, double x, double y, double size) {
        super(world, sprite, x, y, size, size);
        this.world = world;
    }

    /** Does this actor's part of the current tick. */
    public abstract void doSomething();

    /** Returns the world that this actor lives in. */
    protected StudentWorld getWorld() {
        return world;
    }
}
